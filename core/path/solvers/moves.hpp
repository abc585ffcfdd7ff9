// The steps of a plain map, worked out once: for each cell, the directions in which it can be left.
#pragma once

#include "core/path/box.hpp"
#include "core/path/query.hpp"
#include "core/path/tables/table.hpp"

namespace gridlight::path {

class Moves final : public Table {
 public:
  Moves(const Map& map, const Geometry& geometry, MemoryBudget& memory) : Table(map, geometry), from(memory) {}

  Task<bool> prepare(Context& context, Diagonal wanted, Preparation& progress);
  void drop() override;
  // Works out the moves of an area, as far as it lies within the map.
  void fill(Box area);

  Buffer<uint8_t> from;  // A wall has no moves.
  Diagonal rule = Diagonal::Strict;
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
