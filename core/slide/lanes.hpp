// Where a slide ends: the one rule of the game, worked out for all four sides at once.
#pragma once

#include "core/grid/simd.hpp"
#include "core/slide/board.hpp"

namespace gridlight::slide {

// A number for each side.
using BySide = U32x4;

template <class Vector>
Vector lesser(Vector a, Vector b) {
  return a < b ? a : b;
}

template <class Vector>
Vector greater(Vector a, Vector b) {
  return a < b ? b : a;
}

class Lanes {
 public:
  explicit Lanes(const Board& board);

  // The cell in which the pawn comes to rest; its own, where it cannot move. A pawn that is behind it or in another
  // line, and the pawn itself, leave a gap wider than any board, so the least gap is the nearest obstacle.
  BySide landings(const Pawns& pawns, int count, int pawn) const {
    const Spot& spot = spots_[pawns[pawn]];
    const BySide next = spot.offsets + 1;
    BySide gap = spot.room;
    for (int other = 0; other < count; ++other) gap = lesser(gap, spots_[pawns[other]].offsets - next);
    return uint32_t{pawns[pawn]} + gap * steps_;
  }

 private:
  struct Spot {
    BySide offsets;  // They rise by one with each step towards that side, and jump between lines.
    BySide room;     // The steps before a wall.
  };

  std::vector<Spot> spots_;
  BySide steps_{};
};

}  // namespace gridlight::slide
