#include "core/map/adjacency.hpp"

namespace gridlight {

Adjacency::Adjacency(Extent extent, Hex hex, Wrap wrap) : extent_(extent), hex_(hex), wrap_(wrap) {
  for (int entry = 0; entry < 16; ++entry) {
    const Point at{entry / 8, entry / 8};
    by_parity_[entry / 8][entry % 8] = extent.index(unwrapped(at, Direction(entry % 8)) - at);
  }
}

Point Adjacency::unwrapped(Point at, Direction direction) const {
  return hex_ == Hex::None ? at + step_of(direction) : hex_neighbour(hex_, at, direction).value_or(at);
}

std::optional<Point> Adjacency::neighbour(Point at, Direction direction) const {
  Point next = unwrapped(at, direction);
  if (next == at) return std::nullopt;
  if (wraps_x(wrap_)) next.x = (next.x + extent_.width) % extent_.width;
  if (wraps_y(wrap_)) next.y = (next.y + extent_.height) % extent_.height;
  return extent_.contains(next) ? std::optional(next) : std::nullopt;
}

const Adjacency::Offsets& Adjacency::offsets_over_edge(Point at) const {
  for (const Direction direction : kAllDirections) {
    over_edge_[direction] = extent_.index(neighbour(at, direction).value_or(at) - at);
  }
  return over_edge_;
}

}  // namespace gridlight
