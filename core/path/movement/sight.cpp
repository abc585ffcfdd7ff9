#include "core/path/movement/sight.hpp"

namespace gridlight::path {

bool is_in_sight(const Map& map, StepTable& steps, Point from, Point to, double dearest) {
  const auto passes = [&](Point at, Point step) {
    const Point next = at + step;
    return steps.fits(next) && (map.costs.empty() || map.cost(map.extent.index(next)) <= dearest) &&
           (map.exits.empty() || (!map.arrow(at) && steps.crosses(at, direction_of(step))));
  };
  for (LineWalk line(from, to); line.at != to;) {
    const Point at = line.at;
    const Point step = line.advance();
    const Point across{step.x, 0};
    const Point down{0, step.y};
    const bool is_clear = step.x == 0 || step.y == 0 ? passes(at, step)
                                                     : passes(at, across) && passes(at + across, down) &&
                                                           passes(at, down) && passes(at + down, across);
    if (!is_clear) return false;
  }
  return true;
}

}  // namespace gridlight::path
