#include "core/path/movement/sight.hpp"

namespace gridlight::path {

[[gnu::noinline]] bool Sight::admits(Cell from, Cell to, double most_cost) const {
  return map_.cost(static_cast<int32_t>(to)) <= most_cost &&
         (map_.exits.empty() || (map_.exits[from] & Map::kArrow) == 0);
}

// It passes the cells that a LineWalk does. Which border comes next follows no pattern that a processor can predict, so
// that is chosen by a mask.
bool Sight::is_clear(Point from, Point to, double most_cost) const {
  const int across = std::abs(to.x - from.x);
  const int down = std::abs(to.y - from.y);
  const Directions bit_x = bit_of(to.x < from.x ? kWest : kEast);
  const Directions bit_y = bit_of(to.y < from.y ? kNorth : kSouth);
  const int step_x = sign_of(to.x - from.x);
  const int step_y = sign_of(to.y - from.y) * map_.extent.width;
  const uint8_t* const moves = moves_;
  const bool reads_cells = reads_cells_;
  const auto passes = [&](Cell cell, Directions bit, int step) __attribute__((always_inline)) {
    return (moves[cell] & bit) != 0 && (!reads_cells || admits(cell, cell + step, most_cost));
  };
  int lead = across - down;
  for (Cell cell = map_.extent.index(from), last = map_.extent.index(to); cell != last;) {
    if (lead == 0) {
      if (!passes(cell, bit_y, step_y) || !passes(cell + step_y, bit_x, step_x)) return false;
    }
    const int goes_down = lead >> 31;
    const int step = step_x ^ ((step_x ^ step_y) & goes_down);
    if (!passes(cell, bit_x ^ ((bit_x ^ bit_y) & goes_down), step)) return false;
    cell += step;
    lead += (2 * (across + down) & goes_down) - 2 * down;
  }
  return true;
}

}  // namespace gridlight::path
