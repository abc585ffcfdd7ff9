// The rules of movement, worked out once: for each cell, the directions in which it can be left.
#pragma once

#include "core/map/map.hpp"
#include "core/memory/buffer.hpp"
#include "core/path/geometry.hpp"
#include "core/path/plan.hpp"

namespace gridlight::path {

struct Moves {
  explicit Moves(MemoryBudget& memory) : from(memory) {}

  // Works out rows `top` to `bottom` - 1, as far as the map has them. A wall has no moves.
  void fill_rows(const Map& map, int top, int bottom);

  Buffer<uint8_t> from;
  Diagonal rule = Diagonal::Strict;
  bool ready = false;
};

// Calls visit(cell, cost) for each step, clockwise from north. `costs` is null where every cell costs 1.
[[gnu::always_inline]] inline void for_each_step(const Geometry& geometry, Directions moves, const char* costs,
                                                 Cell cell, auto visit) {
  while (moves != 0) {
    const Direction direction = take_first(moves);
    const Cell next = cell + geometry.offsets[direction];
    visit(next, cost_of(direction) * (costs == nullptr ? 1 : costs[next]));
  }
}

}  // namespace gridlight::path
