// Which cell lies beside which, whatever stands there: on squares or hexagons, and over edges that meet.
#pragma once

#include "core/map/map.hpp"

namespace gridlight {

class Adjacency {
 public:
  using Offsets = std::array<int32_t, 8>;

  Adjacency(Extent extent, Hex hex, Wrap wrap);

  // Nothing beyond the edge, and at a hexagon's corner.
  std::optional<Point> neighbour(Point at, Direction direction) const;
  // The same, as if the map went on.
  Point unwrapped(Point at, Direction direction) const;

  // Whether every cell has the same offsets.
  bool is_uniform() const { return hex_ == Hex::None && wrap_ == Wrap::None; }
  // By direction, what to add to the cell's number for that of its neighbour, if it has one. Valid until the next call.
  [[gnu::always_inline]] const Offsets& offsets_at(Point at) const {
    if (wrap_ != Wrap::None && is_on_border(at)) return offsets_over_edge(at);
    return by_parity_[parity_of(at)];
  }
  // Of the row or the column, whichever hexagons shift.
  int parity_of(Point at) const { return (shifts_rows(hex_) ? at.y : at.x) & 1; }
  bool is_on_border(Point at) const {
    return at.x == 0 || at.y == 0 || at.x == extent_.width - 1 || at.y == extent_.height - 1;
  }

 private:
  const Offsets& offsets_over_edge(Point at) const;

  Extent extent_;
  Hex hex_;
  Wrap wrap_;
  std::array<Offsets, 2> by_parity_;
  mutable Offsets over_edge_{};
};

}  // namespace gridlight
