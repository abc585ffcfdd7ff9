#include "core/path/hierarchies/step_trail.hpp"

#include "core/path/movement/steps.hpp"

namespace gridlight::path {

// A hierarchy finds a path in about the time that it takes to write out, so the usual rules have a loop of their own.
void append_steps(const SearchSetup& setup, std::span<const State> states, Trail& trail) {
  if (setup.plan.has_decimal_costs) return Steps(setup.map, setup.plan).append_path(states, trail);
  const Geometry geometry = setup.map.geometry;
  const char* const costs = setup.map.digit_costs();
  std::vector<Point>& path = trail.route.path;
  Point last = path.back();
  path.resize(path.size() + states.size() - 1);
  Point* written = path.data() + path.size() - (states.size() - 1);
  int32_t total = 0;
  int32_t diagonal = 0;
  for (size_t i = states.size() - 1; i-- > 0;) {
    const Point next = geometry.point(states[i]);
    const int32_t cost = costs == nullptr ? 1 : costs[states[i]];
    total += cost;
    diagonal += cost * ((next.x ^ last.x) & (next.y ^ last.y) & 1);
    *written++ = last = next;
  }
  trail.straight += total - diagonal;
  trail.diagonal += diagonal;
}

}  // namespace gridlight::path
