#include "core/path/movement/steps.hpp"

namespace gridlight::path {
namespace {

// In twelfths of a half turn, clockwise from north.
int bearing_of(Direction direction, Hex hex) {
  if (hex == Hex::None || !is_diagonal(direction)) return 3 * direction;
  const bool leans_back = (direction % 4 == 1) == shifts_rows(hex);
  return 3 * direction + (leans_back ? -1 : 1);
}

uint8_t angle_between(uint32_t from, uint32_t to, const Plan& plan) {
  if (to == 0) return 12;
  if (from == 0 && !plan.facing) return 0;
  const int before = bearing_of(from == 0 ? *plan.facing : Direction(from - 1), plan.steps.hex);
  const int angle = std::abs(bearing_of(Direction(to - 1), plan.steps.hex) - before);
  return std::min(angle, 24 - angle);
}

}  // namespace

Steps::Steps(MapTables& map, const Plan& plan, bool backward)
    : map_(map),
      plan_(plan),
      geometry_(map.geometry),
      area_(geometry_.extent.area()),
      moves_(Moves::of(map, plan, backward).from.data()),
      blocked_(Moves::of(map, plan, backward).blocked()),
      digits_(map.digit_costs()),
      real_costs_(map.map.real_costs.data()),
      adjacency_(geometry_.extent, plan.steps.hex, plan.steps.wrap),
      portals_(geometry_.extent, plan.portals, blocked_,
               backward ? PortalIndex::Way::Backward : PortalIndex::Way::Forward),
      backward_(backward),
      turns_(plan.has(kTurnCost)),
      is_uniform_(adjacency_.is_uniform()),
      has_equal_cells_(!plan.has(kCosts | kHex | kTurnCost | kNoDiagonals)),
      has_leaps_(plan.has(kWrap | kPortals)),
      lengths_{1, plan.has(kHex) ? 1 : plan.diagonal_cost},
      turn_unit_(scaled(kDecimalUnit, plan.turn_cost)) {
  for (uint32_t entry = 0; entry < by_digit_.size(); ++entry) {
    by_digit_[entry] = plan.has_decimal_costs ? scaled(entry / 2 * kDecimalUnit, lengths_[entry % 2])
                                              : entry / 2 * cost_of(Direction(entry % 2));
  }
  for (uint32_t entry = 0; turns_ && entry < kHeadings * kHeadings; ++entry) {
    twelfths_[entry / kHeadings][entry % kHeadings] = angle_between(entry / kHeadings, entry % kHeadings, plan);
  }
}

Cost Steps::portal_cost(const PortalIndex::Link& link) const {
  return scaled(kDecimalUnit, plan_.portals[link.portal].cost);
}

const PortalIndex::Link* Steps::portal_after(const PortalIndex::Link& link) const { return portals_.after(link); }

// Between two states, the cheapest move.
void Steps::append_path(std::span<const State> states, Trail& trail) const {
  if (!plan_.has_decimal_costs) return append_runs(map_, states, trail);
  trail.unit = kDecimalUnit;
  trail.diagonal_length = lengths_[1];
  for (size_t i = states.size() - 1; i > 0; --i) {
    Cost least = UINT64_MAX;
    int best = kByPortal;
    for_each(states[i], 0, [&](State to, Cost cost, int way) {
      if (to != states[i - 1] || cost >= least) return;
      least = cost;
      best = way;
    });
    std::vector<Point>& path = trail.route.path;
    const Cell cell = states[i - 1] % area_;
    if (best == kByPortal || adjacency_.unwrapped(path.back(), Direction(best)) != geometry_.point(cell)) {
      trail.route.leaps.push_back(static_cast<int32_t>(path.size()));
    }
    path.push_back(geometry_.point(cell));
    const bool slants = best % 2 != 0 && !plan_.has(kHex);
    trail.diagonal += slants ? step_cost(cell, 0) : 0;
    trail.straight += least - (slants ? step_cost(cell, 1) : 0);
  }
}

}  // namespace gridlight::path
