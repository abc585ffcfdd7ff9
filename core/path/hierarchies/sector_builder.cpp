#include "core/path/hierarchies/sector_builder.hpp"

#include "core/map/solvers/disjoint_sets.hpp"

namespace gridlight::path {
namespace {

constexpr Directions kDiagonals = 0xAA;

// Entrances are sought in a window around each of 2^bits + 1 evenly spaced places on a side, its two ends included.
int spacing_bits(int level) { return level == 1 ? 1 : 2; }

bool holds(Box box, Point at) { return at.x >= box.left && at.x <= box.right && at.y >= box.top && at.y <= box.bottom; }

template <class T>
bool has_same_bytes(std::span<T> stored, const std::vector<T>& fresh) {
  return stored.size() == fresh.size() &&
         (fresh.empty() || std::memcmp(stored.data(), fresh.data(), stored.size_bytes()) == 0);
}

}  // namespace

bool SectorBuilder::Crossing::operator<(const Crossing& other) const {
  return std::tie(group, cost, off_centre, exit.from, exit.to, exit.cost) <
         std::tie(other.group, other.cost, other.off_centre, other.exit.from, other.exit.to, other.exit.cost);
}

SectorBuilder::SectorBuilder(MapTables& map, Sectors& sectors)
    : geometry_(map.geometry),
      sectors_(sectors),
      plan_(sectors.plan()),
      steps_(map, plan_),
      search_(map, sectors),
      memory_(map.memory()),
      moves_(Moves::of(map, plan_).from.data()) {
  for (const SectorLevel& each : sectors.levels) {
    auto& pairs = portal_pairs_.emplace_back();
    for (const Portal& portal : plan_.portals) {
      const uint64_t pair = uint64_t{each.sector_of(portal.from)} << 32 | each.sector_of(portal.to);
      pairs.insert(pairs.end(), {pair, std::rotl(pair, 32)});
    }
    std::ranges::make_heap(pairs);
    std::ranges::sort_heap(pairs);
  }
}

bool SectorBuilder::refresh(int level, uint32_t sector, SectorLevel::Stale stage) {
  level_ = level;
  sector_ = sector;
  box_ = layer().box_of(sector).within(geometry_.extent);
  switch (stage) {
    case SectorLevel::kParts: return find_parts();
    case SectorLevel::kExits: return find_exits();
    case SectorLevel::kEntries: return find_entries();
    case SectorLevel::kCosts: break;
  }
  return find_costs();
}

void SectorBuilder::mark_parent(uint8_t stale) const {
  if (level_ == sectors_.top_level()) return;
  sectors_.backlogs_[level_].mark(sectors_.level(level_ + 1).sector_of({box_.left, box_.top}), stale);
}

// The sectors that a step or a portal may join to this one, some more than once. It takes the edges of the map to meet.
void SectorBuilder::for_each_neighbour(auto visit) const {
  const Extent grid = layer().grid;
  for (const Direction way : kAllDirections) {
    const Point at = grid.point(static_cast<int32_t>(sector_)) + step_of(way);
    if (plan_.has(kWrap) || grid.contains(at)) {
      visit(static_cast<uint32_t>(grid.index({(at.x + grid.width) % grid.width, (at.y + grid.height) % grid.height})));
    }
  }
  const auto& pairs = portal_pairs_[level_ - 1];
  for (auto pair = std::ranges::lower_bound(pairs, uint64_t{sector_} << 32);
       pair != pairs.end() && *pair >> 32 == sector_; ++pair) {
    visit(static_cast<uint32_t>(*pair));
  }
}

// All but the diagonal steps that can be made as two straight ones, which join nothing new. Valid until the next call.
const std::vector<SectorBuilder::Step>& SectorBuilder::needed_steps(Cell cell) {
  Directions needless = 0;
  steps_.for_each<Steps::kNoPortals>(cell, plan_.has(kHex) ? kEveryDirection : kDiagonals,
                                     [&](Cell next, Cost /*cost*/, int way) {
                                       for (const int turn : {-1, 1}) {
                                         if ((moves_[next] & bit_of(turned(Direction(way), 2 * turn))) != 0)
                                           needless |= bit_of(turned(Direction(way), turn));
                                       }
                                     });
  needed_steps_.clear();
  steps_.for_each<Steps::kNoTurns>(cell, needless, [&](Cell next, Cost cost, int way) {
    needed_steps_.push_back({next, static_cast<float>(as_double(cost)), way == Steps::kByPortal});
  });
  return needed_steps_;
}

float SectorBuilder::cost_of_step(Cell from, Cell to) const {
  float least = INFINITY;
  steps_.for_each<Steps::kNoPortals>(from, 0, [&](Cell next, Cost cost, int /*way*/) {
    if (next == to) least = std::min(least, static_cast<float>(as_double(cost)));
  });
  return least;
}

uint32_t SectorBuilder::part_of(int level, Cell cell) const {
  uint32_t part = sectors_.parts[cell];
  for (int below = 1; below < level; ++below) {
    const SectorLevel& each = sectors_.level(below);
    part = each.parent_parts[each.sector_of(geometry_.point(cell))][part];
  }
  return part;
}

// A part is cells that are joined by two-way steps within the sector, so any of them can be reached from any other.
bool SectorBuilder::find_parts() {
  mark(sector_, SectorLevel::kExits | SectorLevel::kCosts);
  for_each_neighbour([&](uint32_t other) { mark(other, SectorLevel::kExits); });
  mark_parent(SectorLevel::kParts);
  const std::optional<uint32_t> count = level_ == 1 ? label_cells() : join_parts_below();
  if (!count) return false;
  cells_.assign(*count, 0);
  return layer().parent_parts.assign(sector_, cells_);
}

uint32_t SectorBuilder::label_cells() {
  std::array<bool, 256> is_labelled{};
  const auto place_of = [&](Point at) { return (at.y - box_.top) * 16 + at.x - box_.left; };
  uint32_t count = 0;
  for (int y = box_.top; y <= box_.bottom; ++y) {
    for (int x = box_.left; x <= box_.right; ++x) {
      if (!steps_.can_stand(geometry_.cell({x, y}))) sectors_.parts[geometry_.cell({x, y})] = 0;
      if (!steps_.can_stand(geometry_.cell({x, y})) || std::exchange(is_labelled[place_of({x, y})], true)) continue;
      for (cells_.assign(1, geometry_.cell({x, y})); !cells_.empty();) {
        const Cell cell = cells_.back();
        cells_.pop_back();
        sectors_.parts[cell] = count;
        for (const Step& step : needed_steps(cell)) {
          const Cell next = step.to;
          const Point at = geometry_.point(next);
          if (step.is_portal || !holds(box_, at) || is_labelled[place_of(at)]) continue;
          if (plan_.has(kThinWalls | kOneWayCells) && cost_of_step(next, cell) == INFINITY) continue;
          is_labelled[place_of(at)] = true;
          cells_.push_back(next);
        }
      }
      ++count;
    }
  }
  work += box_.area() / 2;
  return count;
}

std::optional<uint32_t> SectorBuilder::join_parts_below() {
  SectorLevel& below = sectors_.levels[level_ - 2];
  // Until they are joined, each part below holds a number of its own.
  int32_t total = 0;
  below.for_each_in(box_, [&](uint32_t sector) {
    for (uint32_t& part : below.parent_parts[sector]) part = total++;
  });
  DisjointSets sets(memory_);
  if (!sets.make_room(total)) return std::nullopt;
  for (int32_t part = 0; part < total; ++part) sets.add(part, 0, Silent{});
  below.for_each_in(box_, [&](uint32_t sector) {
    for (const SectorExit& exit : below.exits[sector]) {
      if (exit.cost_back == INFINITY || !holds(box_, geometry_.point(exit.to))) continue;
      sets.unite(static_cast<int32_t>(part_of(level_, exit.from)), static_cast<int32_t>(part_of(level_, exit.to)), 0,
                 Silent{});
    }
  });
  cells_.assign(total, kNoNode);
  uint32_t count = 0;
  below.for_each_in(box_, [&](uint32_t sector) {
    for (uint32_t& part : below.parent_parts[sector]) {
      auto root = static_cast<int32_t>(part);
      while (sets.parent(root) != root) root = sets.parent(root);
      if (cells_[root] == kNoNode) cells_[root] = count++;
      part = cells_[root];
    }
  });
  work += 128 + total;
  return count;
}

void SectorBuilder::add_crossing(const SectorExit& exit) {
  const Point from = geometry_.point(exit.from);
  const Point to = geometry_.point(exit.to);
  if (holds(box_, to)) return;
  // Measured along the border, so that the sector beyond chooses the same place.
  const int last = (1 << layer().bits) - 1;
  const int along = (from.x >> layer().bits == to.x >> layer().bits ? from.x : from.y) & last;
  const int spacing = (last + 1) >> spacing_bits(level_);
  const int window = (along + spacing / 2) / spacing;
  // A portal lands far from the others of its window, so each is kept.
  const bool may_be_portal = steps_.has_portal(exit.from) && exit.cost_back == INFINITY;
  const Crossing::Group group = may_be_portal ? Crossing::Group{kNoNode, 0, exit.from, exit.to}
                                              : Crossing::Group{layer().sector_of(to), static_cast<uint32_t>(window),
                                                                part_of(level_, exit.from), part_of(level_, exit.to)};
  crossings_.push_back({group, exit.cost + exit.cost_back, std::abs(along - window * spacing), exit});
}

// Of each group it keeps the cheapest crossing, and among equals the one nearest the middle of its window.
bool SectorBuilder::find_exits() {
  crossings_.clear();
  if (level_ > 1) {
    const SectorLevel& below = sectors_.level(level_ - 1);
    below.for_each_in(box_, [&](uint32_t sector) {
      for (const SectorExit& exit : below.exits[sector]) add_crossing(exit);
    });
  }
  for (int y = box_.top; level_ == 1 && y <= box_.bottom; ++y) {
    const bool takes_row = y == box_.top || y == box_.bottom || plan_.has(kPortals);
    for (int x = box_.left; x <= box_.right; x += takes_row ? 1 : std::max(box_.right - box_.left, 1)) {
      const Cell cell = geometry_.cell({x, y});
      for (const Step& step : needed_steps(cell)) {
        if (holds(box_, geometry_.point(step.to))) continue;
        add_crossing({cell, step.to, step.cost, step.is_portal ? INFINITY : cost_of_step(step.to, cell)});
      }
    }
  }
  std::ranges::make_heap(crossings_, std::less{});
  std::ranges::sort_heap(crossings_, std::less{});
  exits_.clear();
  for (size_t i = 0; i < crossings_.size(); ++i) {
    if (i == 0 || crossings_[i].group != crossings_[i - 1].group) exits_.push_back(crossings_[i].exit);
  }
  work += 4 * static_cast<int64_t>(crossings_.size());
  if (has_same_bytes(layer().exits[sector_], exits_)) return true;
  mark(sector_, SectorLevel::kCosts);
  for_each_neighbour([&](uint32_t other) { mark(other, SectorLevel::kEntries); });
  mark_parent(SectorLevel::kParts);
  return layer().exits.assign(sector_, exits_);
}

bool SectorBuilder::find_entries() {
  cells_.clear();
  for_each_neighbour([&](uint32_t other) {
    for (const SectorExit& exit : layer().exits[other]) {
      if (holds(box_, geometry_.point(exit.to))) cells_.push_back(exit.to);
    }
  });
  std::ranges::make_heap(cells_);
  std::ranges::sort_heap(cells_);
  cells_.erase(std::ranges::unique(cells_).begin(), cells_.end());
  if (has_same_bytes(layer().entries[sector_], cells_)) return true;
  mark(sector_, SectorLevel::kCosts);
  return layer().entries.assign(sector_, cells_);
}

bool SectorBuilder::find_costs() {
  mark_parent(SectorLevel::kCosts);
  const auto entries = layer().entries[sector_];
  const auto exits = layer().exits[sector_];
  const uint64_t count = uint64_t{entries.size()} * exits.size();
  if (!layer().costs.resize(sector_, count) || !layer().routes.resize(sector_, count)) return false;
  if (count == 0) return true;
  if (!search_.clear() || !search_.add_contents(level_, sector_, kEverySquare)) return false;
  sectors_.searched_sectors += level_ == 1 ? 1 : 0;
  // Of this sector alone, since it decides among paths of equal cost.
  Cost least_step = level_ == 1 ? UINT64_MAX : 1;
  for (int y = box_.top; level_ == 1 && y <= box_.bottom; ++y) {
    for (int x = box_.left; x <= box_.right; ++x) {
      steps_.for_each<Steps::kNoPortals>(
          geometry_.cell({x, y}), kDiagonals,
          [&](Cell /*next*/, Cost cost, int /*way*/) { least_step = std::min(least_step, cost); });
    }
  }
  float* cost = layer().costs[sector_].data();
  Squares* route = layer().routes[sector_].data();
  for (const Cell entry : entries) {
    if (!search_.flood(entry, least_step)) return false;
    for (const SectorExit& exit : exits) {
      const auto passage = search_.passage_to(level_, exit);
      *cost++ = passage.cost;
      *route++ = passage.route;
    }
    work += search_.counts.expanded * level_;
  }
  return true;
}

}  // namespace gridlight::path
