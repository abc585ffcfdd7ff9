#include "core/path/algorithms/jumps/jump_table.hpp"

namespace gridlight::path {
namespace {

// The whole definition of the table: one entry, from those of the next cell along.
[[gnu::always_inline]] inline int16_t entry_of(const Jumps* table, const uint8_t* moves, Cell cell, Direction direction,
                                               int offset) {
  if ((moves[cell] & bit_of(direction)) == 0) return 0;
  const Jumps& next = table[cell + offset];
  const bool next_is_jump_point = is_diagonal(direction)
                                      ? std::max(next[turned(direction, -1)], next[turned(direction, 1)]) > 0
                                      : (moves[cell + offset] & ~moves[cell] & sides_of(direction)) != 0;
  if (next_is_jump_point) return 1;
  return next[direction] + (next[direction] > 0 ? 1 : -1);
}

// Walks against a direction for as long as entries change, and calls flipped(cell) where one changes its sign.
[[gnu::always_inline]] inline int repair_ray(Jumps* table, const Geometry& geometry, const uint8_t* moves, Cell cell,
                                             Direction direction, auto flipped) {
  // Beyond the map's side lies a cell with no move that way, whose entry stays 0 and ends the walk.
  const int offset = geometry.offsets[direction];
  const Cell area = geometry.extent.area();
  int work = 1;
  for (; cell < area; cell -= offset, ++work) {
    const int16_t entry = entry_of(table, moves, cell, direction, offset);
    const int16_t old = std::exchange(table[cell][direction], entry);
    if (entry == old) break;
    if ((entry > 0) != (old > 0)) flipped(cell);
  }
  return work;
}

[[gnu::noinline]] int repair_diagonal(Jumps* table, const Geometry& geometry, const uint8_t* moves, Cell cell,
                                      Direction direction) {
  return repair_ray(table, geometry, moves, cell, Direction(direction | 1), [](Cell) {});
}

// Diagonals depend on the sign of their straight parts.
[[gnu::noinline]] int repair_straight(Jumps* table, const Geometry& geometry, const uint8_t* moves, Cell first,
                                      Direction direction) {
  int more = 0;
  const int work = repair_ray(table, geometry, moves, first, Direction(direction & 6), [&](Cell cell) {
    for (const Direction diagonal : {turned(direction, -1), turned(direction, 1)})
      more += repair_diagonal(table, geometry, moves, cell - geometry.offsets[diagonal], diagonal);
  });
  return work + more;
}

}  // namespace

void JumpTable::sweep_row(const Moves& strict, Direction direction, int y) {
  const Geometry& geometry = geometry_;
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

// Moves change one cell further out, and an entry reads those of its own cell and the next. Each direction starts from
// the side that it points to, and the straight ones go first, so that few entries change twice.
int64_t JumpTable::repair(const Moves& strict, Box changed) {
  int64_t work = 0;
#pragma GCC unroll 1
  for (const Direction direction : {kNorth, kEast, kSouth, kWest, kNorthEast, kSouthEast, kSouthWest, kNorthWest}) {
    const Point step = step_of(direction);
    const auto repair_from = is_diagonal(direction) ? repair_diagonal : repair_straight;
    Box box = changed.grown(1);
    box.take_in(box.moved(Point{} - step));
    box = box.within(geometry_.extent);
    for (int row = box.top; row <= box.bottom; ++row) {
      const int y = step.y > 0 ? box.top + box.bottom - row : row;
      for (int column = box.left; column <= box.right; ++column) {
        const int x = step.x > 0 ? box.left + box.right - column : column;
        work += repair_from(from.data(), geometry_, strict.from.data(), geometry_.cell({x, y}), direction);
      }
    }
  }
  return work;
}

int steps_along_row(const Jumps* table, Cell cell, Direction way, Point to_goal) {
  const int stride = way == kEast ? 1 : -1;
  const Direction towards = to_goal.y < 0 ? kNorth : kSouth;
  const Jumps* jumps = table + cell;
  for (int steps = 1; (*jumps)[way] != 0; ++steps) {
    jumps += stride;
    if ((*jumps)[kNorth] > 0 || (*jumps)[kSouth] > 0) return steps;
    if (steps * stride == to_goal.x && std::abs(to_goal.y) <= -(*jumps)[towards]) return steps;
  }
  return 0;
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
