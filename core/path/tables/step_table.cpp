#include "core/path/tables/step_table.hpp"

namespace gridlight::path {

std::optional<Point> StepTable::neighbour(Point at, Direction direction) const {
  const auto next = rules.hex == Hex::None ? at + step_of(direction) : hex_neighbour(rules.hex, at, direction);
  if (!next || map_.extent.contains(*next)) return next;
  const Point within = map_.wrapped(*next);
  if ((within.x != next->x && !rules.wraps_x()) || (within.y != next->y && !rules.wraps_y())) return std::nullopt;
  return within;
}

bool StepTable::crosses(Point at, Direction side) const {
  const Extent unit{rules.unit_size, rules.unit_size};
  for (int i = 0; !map_.exits.empty() && i < unit.area(); ++i) {
    if (map_.is_shut(map_.wrapped(at + unit.point(i)), side)) return false;
  }
  return true;
}

// It covers open cells only, and lies across no thin wall.
bool StepTable::large_unit_fits(Point at) {
  uint16_t& known = known_[geometry_.cell(at)];
  if ((known & kFitKnown) != 0) return (known & kFits) != 0;
  known |= kFitKnown;
  const int size = rules.unit_size;
  if ((rules.wraps_x() ? 0 : at.x) + size > map_.extent.width) return false;
  if ((rules.wraps_y() ? 0 : at.y) + size > map_.extent.height) return false;
  for (Point part; part.y < size; ++part.y) {
    for (part.x = 0; part.x < size; ++part.x) {
      const Point cell = map_.wrapped(at + part);
      if (map_.walls[geometry_.cell(cell)] != 0) return false;
      if (map_.exits.empty()) continue;
      if (part.x > 0 && map_.edge(cell, kWest) == Edge::Wall) return false;
      if (part.y > 0 && map_.edge(cell, kNorth) == Edge::Wall) return false;
    }
  }
  known |= kFits;
  return true;
}

// A diagonal step can go round its corner two ways. Under the rule Any, only thin walls can shut them.
bool StepTable::can_step(Point at, Direction direction) {
  const auto next = neighbour(at, direction);
  if (!next || !fits(*next)) return false;
  if (rules.hex != Hex::None) return true;
  if (!is_diagonal(direction)) return crosses(at, direction);
  if (rules.diagonal == Diagonal::None) return false;
  int ways = 0;
  for (const int turn : {-1, 1}) {
    const Point beside = *neighbour(at, turned(direction, turn));
    ways += int{(rules.diagonal == Diagonal::Any || fits(beside)) && crosses(at, turned(direction, turn)) &&
                crosses(beside, turned(direction, -turn))};
  }
  return ways >= (rules.diagonal == Diagonal::Strict ? 2 : 1);
}

Directions StepTable::moves_from(Point at) {
  uint16_t& known = known_[geometry_.cell(at)];
  if ((known & kMovesKnown) == 0 && fits(at)) {
    const auto arrow = map_.arrow(at);
    for (Directions ways = arrow ? bit_of(*arrow) : kEveryDirection; ways != 0;) {
      const Direction direction = take_first(ways);
      if (can_step(at, direction)) known |= bit_of(direction);
    }
  }
  known |= kMovesKnown;
  return known & kEveryDirection;
}

// The places from which the unit covers the cell, or would after one step.
void StepTable::cell_changed(const CellChange& change) {
  const Extent around{rules.unit_size + 2, rules.unit_size + 2};
  for (int i = 0; i < around.area(); ++i) {
    known_[geometry_.cell(map_.wrapped(change.at + Point{1, 1} - around.point(i)))] = 0;
  }
}

void StepTable::drop() {
  ready = false;
  known_.release();
}

}  // namespace gridlight::path
