#include "core/path/solvers/jump_table.hpp"

namespace gridlight::path {
namespace {

// The whole definition of the table: one entry, from those of the next cell along.
int16_t entry_of(const Jumps* table, const uint8_t* moves, Cell cell, Direction direction, int offset) {
  if ((moves[cell] & bit_of(direction)) == 0) return 0;
  const Jumps& next = table[cell + offset];
  const bool next_is_jump_point = is_diagonal(direction)
                                      ? std::max(next[turned(direction, -1)], next[turned(direction, 1)]) > 0
                                      : (moves[cell + offset] & ~moves[cell] & sides_of(direction)) != 0;
  if (next_is_jump_point) return 1;
  return next[direction] + (next[direction] > 0 ? 1 : -1);
}

// Walks against the direction for as long as entries change. Diagonals depend on the sign of their straight parts.
[[gnu::noinline]] int64_t mend(Jumps* table, const Geometry& geometry, const uint8_t* moves, Point at,
                               Direction direction) {
  int64_t work = 1;
  for (; geometry.extent.contains(at); at = at - step_of(direction), ++work) {
    const Cell cell = geometry.cell(at);
    const int16_t entry = entry_of(table, moves, cell, direction, geometry.offsets[direction]);
    const int16_t old = std::exchange(table[cell][direction], entry);
    if (entry == old) break;
    if (is_diagonal(direction) || (entry > 0) == (old > 0)) continue;
    for (const int turn : {-1, 1}) {
      work += mend(table, geometry, moves, at - step_of(turned(direction, turn)), turned(direction, turn));
    }
  }
  return work;
}

}  // namespace

void JumpTable::sweep_row(const Geometry& geometry, const Moves& strict, Direction direction, int y) {
  const int width = geometry.extent.width;
  const int offset = geometry.offsets[direction];
  const int stride = direction == kEast ? -1 : 1;
  Jumps* table = from.data();
  const uint8_t* moves = strict.from.data();
  Cell cell = geometry.cell({direction == kEast ? width - 1 : 0, y});
  for (int left = width; left > 0; --left, cell += stride) {
    table[cell][direction] = entry_of(table, moves, cell, direction, offset);
  }
}

// Moves change in the 3×3 block, and an entry reads those of its own cell and the next.
int64_t JumpTable::mend_around(const Geometry& geometry, const Moves& strict, Point changed) {
  constexpr Extent kBlock{5, 5};
  int64_t work = 0;
#pragma GCC unroll 1
  for (int i = 0; i < 8 * kBlock.area(); ++i) {
    work +=
        mend(from.data(), geometry, strict.from.data(), changed + kBlock.point(i / 8) - Point{2, 2}, Direction(i % 8));
  }
  return work;
}

Directions primary_directions(const Geometry& geometry, const Moves& strict, Cell cell) {
  const Directions here = strict.from[cell];
  Directions found = 0;
  for (const Direction arrival : kStraightDirections) {
    if ((here & bit_of(opposite(arrival))) == 0) continue;
    if ((here & ~strict.from[cell - geometry.offsets[arrival]] & sides_of(arrival)) != 0) found |= bit_of(arrival);
  }
  return found;
}

}  // namespace gridlight::path
