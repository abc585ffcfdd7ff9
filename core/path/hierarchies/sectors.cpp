#include "core/path/hierarchies/sectors.hpp"

#include "core/path/hierarchies/sector_builder.hpp"

namespace gridlight::path {
namespace {

// Small sectors on a small map leave enough of them to show in a picture.
int first_bits(Extent map) {
  const int side = std::max(map.width, map.height);
  return side <= 48 ? 2 : side <= 128 ? 3 : 4;
}

// A level saves time only if the map is many of its sectors long.
constexpr int kLeastSectorsAlong = 8;

// A little more than the lists take on a map of caves or rooms.
constexpr uint64_t kBytesPerOpenCell = 6;

// Keeps the byte of a sector that is in the backlog from becoming 0.
constexpr uint8_t kListed = 0x80;

}  // namespace

SectorLevel::SectorLevel(MemoryBudget& memory, Extent map, int side_bits)
    : bits(side_bits),
      grid{((map.width - 1) >> bits) + 1, ((map.height - 1) >> bits) + 1},
      entries(memory),
      exits(memory),
      costs(memory),
      routes(memory),
      parent_parts(memory) {}

Sectors::Sectors(MapTables& owner, const Plan& plan) : HierarchyTable(owner, plan), parts(owner.memory()) {
  const int side = std::max(map_.extent.width, map_.extent.height);
  for (int bits = first_bits(map_.extent); levels.empty() || side >> bits >= kLeastSectorsAlong; bits += 2) {
    levels.emplace_back(owner.memory(), map_.extent, bits);
    backlogs_.emplace_back(owner.memory());
  }
}

bool Sectors::clear_backlogs() {
  for (size_t i = 0; i < levels.size(); ++i) {
    const int32_t count = levels[i].grid.area();
    backlogs_[i].sectors.clear();
    if (!backlogs_[i].stale.assign_zeros(count) || !backlogs_[i].sectors.reserve(count)) return false;
  }
  return true;
}

void Sectors::mark_area(Box area) {
  area = area.within(map_.extent);
  if (area.is_empty()) return;
  levels[0].for_each_in(area, [&](uint32_t sector) { backlogs_[0].mark(sector, SectorLevel::kParts); });
  for (const Portal& portal : plan().portals) {
    const Point to = portal.to;
    const bool leads_in = to.x >= area.left && to.x <= area.right && to.y >= area.top && to.y <= area.bottom;
    if (leads_in) backlogs_[0].mark(levels[0].sector_of(portal.from), SectorLevel::kParts);
  }
}

// The cells from which a step may have changed: those from which the unit covers this one, or would after one step.
bool Sectors::cell_changed(const CellChange& change) {
  const StepRules rules = plan().steps;
  Box area = Box::between(change.at, change.at).grown(1);
  area.take_in(area.moved({1 - rules.unit_size, 1 - rules.unit_size}));
  mark_area(area);
  for (int way = 0; rules.wrap != Wrap::None && way < 8; ++way) {
    mark_area(area.moved({kSteps[way].x * map_.extent.width, kSteps[way].y * map_.extent.height}));
  }
  is_current = false;
  return true;
}

// Each stage marks what it makes out of date for the later ones, and clears its own mark only once it is done, so an
// update that is cut short can be taken up again.
Task<bool> Sectors::update(Context& context, Preparation& progress) {
  if (!is_built) {
    const uint64_t open_cells = std::ranges::count(map_.walls, 0);
    if (!can_fit(map_.extent.area() + kBytesPerOpenCell * open_cells)) co_return false;
    if (!parts.assign_zeros(map_.extent.area()) || !clear_backlogs()) co_return false;
    for (SectorLevel& each : levels) {
      const int32_t count = each.grid.area();
      if (!each.entries.reset(count) || !each.exits.reset(count) || !each.costs.reset(count) ||
          !each.routes.reset(count) || !each.parent_parts.reset(count)) {
        co_return false;
      }
    }
    mark_area(Box::between({0, 0}, {map_.extent.width - 1, map_.extent.height - 1}));
  }
  SectorBuilder builder(owner_, *this);
  for (int number = 1; number <= top_level(); ++number) {
    Backlog& backlog = backlogs_[number - 1];
    for (const auto stage : {SectorLevel::kParts, SectorLevel::kExits, SectorLevel::kEntries, SectorLevel::kCosts}) {
      for (size_t i = 0; i < backlog.sectors.size(); ++i) {
        const uint32_t sector = backlog.sectors[i];
        if ((backlog.stale[sector] & stage) == 0) continue;
        if (!builder.refresh(number, sector, stage)) co_return false;
        backlog.stale[sector] = (backlog.stale[sector] & ~stage) | kListed;
        if (!context.spend(std::exchange(builder.work, 0) + 16)) continue;
        progress.reach(stage == SectorLevel::kCosts ? "sectors" : "entrances", static_cast<double>(i),
                       static_cast<double>(backlog.sectors.size()));
        co_await context.pause();
      }
    }
    while (!backlog.sectors.empty()) backlog.stale[backlog.sectors.pop()] = 0;
  }
  co_return true;
}

}  // namespace gridlight::path
