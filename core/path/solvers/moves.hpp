// The steps of a plain map, worked out once: for each cell, the directions in which it can be left.
#pragma once

#include "core/path/query.hpp"
#include "core/path/tables/table.hpp"

namespace gridlight::path {

class Moves final : public Table {
 public:
  Moves(const Map& map, const Geometry& geometry, MemoryBudget& memory) : Table(map, geometry), from(memory) {}

  Task<bool> prepare(Context& context, Diagonal wanted, Preparation& progress);
  void cell_changed(const CellChange& change) override;
  void drop() override;

  Buffer<uint8_t> from;  // A wall has no moves.
  Diagonal rule = Diagonal::Strict;

 private:
  // Works out rows `top` to `bottom` - 1, as far as the map has them.
  void fill_rows(const Map& map, int top, int bottom);
  // And the 3×3 block round a cell.
  void fill_around(Point centre);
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
