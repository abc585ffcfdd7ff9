#include "core/path/tables/region_labels.hpp"

#include "core/map/adjacency.hpp"
#include "core/path/tables/moves.hpp"

namespace gridlight::path {
namespace {

// Under any other rule, a diagonal step can be made as two straight ones.
bool joins_corners(StepRules rules) { return rules.diagonal == Diagonal::Any || rules.hex != Hex::None; }

}  // namespace

RegionLabels::RegionLabels(MapTables& owner, const Plan& plan)
    : Table(owner), regions(owner.memory()), rules_(plan.steps), portals_(plan.portals.begin(), plan.portals.end()) {}

bool RegionLabels::serves(const Plan& plan) const {
  StepRules rules = plan.steps;
  if (joins_corners(rules) == joins_corners(rules_)) rules.diagonal = rules_.diagonal;
  return rules == rules_ && std::ranges::equal(portals_, plan.portals);
}

Task<bool> RegionLabels::update(Context& context, Preparation& progress) {
  is_built = may_be_joined_ = false;
  wasted_ = 0;
  RegionQuery query{
      .neighbours = joins_corners(rules_) ? 8 : 4, .hex = rules_.hex, .wrap = rules_.wrap, .portals = portals_};
  if (rules_.unit_size > 1) {
    auto& moves = owner_.table<Moves>(Moves::Key{rules_});
    if (!co_await owner_.update(context, moves, progress)) co_return false;
    query.blocked = moves.blocked();
  }
  if (co_await find_regions(context, map_, query, regions)) co_return true;
  regions = Regions(context.memory);
  co_return false;
}

bool RegionLabels::cell_changed(const CellChange& change) {
  if (!change.toggled && !change.exits_changed) return true;
  is_current = false;
  const bool opened = change.toggled && !change.was_open;
  may_be_joined_ |= change.exits_changed || (opened && rules_.unit_size > 1);
  if (opened && !may_be_joined_) label_opened_cell(change.at);
  return true;
}

// A chain of portals that is longer than the passes is not worth following, and may then lead anywhere.
std::string RegionLabels::regions_reached(Point start, std::span<const Portal> portals) const {
  constexpr int kMostPasses = 16;
  std::string reached(regions.count() + 2, 0);
  reached[of(start) + 1] = 1;
  for (int pass = 0; pass < kMostPasses; ++pass) {
    bool has_grown = false;
    for (const Portal& portal : portals) {
      if (reached[of(portal.from) + 1] != 0) has_grown |= std::exchange(reached[of(portal.to) + 1], 1) == 0;
    }
    if (!has_grown) return reached;
  }
  reached.assign(reached.size(), 1);
  return reached;
}

void RegionLabels::label_opened_cell(Point at) {
  const Adjacency adjacency(map_.extent, rules_.hex, rules_.wrap);
  int32_t& label = regions.labels[geometry_.cell(at)] = kNoRegion;
  for (int direction = 0; direction < 8; direction += joins_corners(rules_) ? 1 : 2) {
    const auto next = adjacency.neighbour(at, Direction(direction));
    if (!next || !map_.is_open(*next)) continue;
    may_be_joined_ |= label != kNoRegion && label != of(*next);
    label = of(*next);
  }
  if (label == kNoRegion) label = 0;
  for (const Portal& portal : portals_) may_be_joined_ |= portal.from == at || portal.to == at;
}

}  // namespace gridlight::path
