#include "core/path/goal_zone.hpp"

namespace gridlight::path {

// A step changes the distance by one at most, so without portals a path enters the zone at its edge.
bool add_goal_zone(const Map& map, const Plan& plan, std::span<const Point> goals, const Point* start,
                   Buffer<Point>& zone) {
  const int within = plan.within;
  const int body = within == 0 ? 0 : plan.steps.unit_size - 1;
  const bool needs_inside = start == nullptr || plan.has(kPortals);
  for (const Point goal : goals) {
    for (Point gap{0, -within - body}; gap.y <= within; ++gap.y) {
      for (gap.x = -within - body; gap.x <= within; ++gap.x) {
        const Point place = goal + gap;
        const Point cell = map.wrapped(place);
        const int across = std::max(gap.x, std::max(-gap.x - body, 0));
        const int down = std::max(gap.y, std::max(-gap.y - body, 0));
        const int steps = plan.has(kHex)           ? hex_distance(plan.steps.hex, place, goal)
                          : plan.has(kNoDiagonals) ? across + down
                                                   : std::max(across, down);
        if (steps > within || (steps < within && !needs_inside && cell != *start)) continue;
        if (is_on_map(plan.steps.wrap, place, cell) && !zone.push(cell)) return false;
      }
    }
  }
  return true;
}

}  // namespace gridlight::path
