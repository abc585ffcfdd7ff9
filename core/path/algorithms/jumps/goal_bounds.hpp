// Goal bounding at jump points only (after JPS+BB+: Hu, Harabor, Qin and Yin, JAIR 2021). Each direction out of a
// primary jump point has a box around all the cells to which a shortest path starts in that direction. A search drops
// those that miss its goal.
#pragma once

#include "core/path/algorithms/jumps/jump_table.hpp"

namespace gridlight::path {

// Eight boxes, to be tested at once.
struct Boxes {
  std::array<int16_t, 8> left, top, right, bottom;

  void set(int lane, Box box) {
    left[lane] = box.left;
    top[lane] = box.top;
    right[lane] = box.right;
    bottom[lane] = box.bottom;
  }

  // A bit for each lane.
  uint32_t holding(Point goal) const {
    const auto x = static_cast<int16_t>(goal.x);
    const auto y = static_cast<int16_t>(goal.y);
    return wide_lane_bits((load_vector<I16x8>(&left) <= x) & (load_vector<I16x8>(&right) >= x) &
                          (load_vector<I16x8>(&top) <= y) & (load_vector<I16x8>(&bottom) >= y));
  }
};

// Up to eight jumps from one jump point to others, each a diagonal run and then a straight one. Only those that start
// some shortest path are kept. Lane 0 of a jump point's first Fan is no jump: its box is around the cells that are in
// line with the jump point.
struct Fan {
  Boxes boxes;
  std::array<Cell, 8> to;
  std::array<Cost, 8> cost;  // 0 in a lane that is no jump.
};

class GoalBounds final : public Table {
 public:
  explicit GoalBounds(MapTables& owner)
      : Table(owner), index(owner.memory()), boxes(owner.memory()), first_fan(owner.memory()), fans(owner.memory()) {}

  // The jump table is current.
  Task<bool> update(Context& context, Preparation& progress) override;
  // One wall can change any box.
  bool cell_changed(const CellChange& change) override { return !change.toggled; }

  Buffer<uint32_t> index;      // By cell: its number as a jump point, from 1; or 0.
  Buffer<Boxes> boxes;         // By number, with a lane for each direction.
  Buffer<uint32_t> first_fan;  // By number, and one more for the end of the last.
  Buffer<Fan> fans;
};

// Whether a diagonal run and then a straight one lead to the goal, which no path can better.
[[gnu::always_inline]] inline bool is_in_line(const Geometry& geometry, const Jumps* table, Cell cell, Point gap) {
  const auto runs = [&](Direction direction, int left) __attribute__((always_inline)) {
    for (;;) {
      const int jump = table[cell][direction];
      const int steps = std::min(left, std::abs(jump));
      cell += steps * geometry.offsets[direction];
      left -= steps;
      if (left == 0 || jump <= 0) return left == 0;
    }
  };
  const int across = shorter_side(gap);
  return runs(direction_of(gap), across) && runs(direction_of(gap - unit_of(gap) * across), longer_side(gap) - across);
}

// A start that is no jump point has no boxes, so each jump is judged by those of the cell where it lands. Of the
// shortest paths, the one that takes its diagonals earliest turns only where a wall forces it; so only those ways on
// count.
void for_each_first_jump(const Geometry& geometry, const Jumps* table, const GoalBounds& bounds, Cell start, Point goal,
                         auto visit, auto drop) {
  const auto jump_straight = [&](Cell from, Direction direction, Cost cost) __attribute__((always_inline)) {
    // Whether there is a jump at all is a coin toss, so it is folded into the one test, which seldom passes.
    const int jump = table[from][direction];
    const int32_t exists = -jump >> 31;
    const Cell next = from + (jump & exists) * geometry.offsets[direction];
    const Directions useful = bounds.boxes[bounds.index[next]].holding(goal) & onward_from(direction) & exists;
    if (useful != 0 && (useful & forced_onward(geometry, table, next, direction)) != 0) {
      visit(next, cost + jump * kStraight);
    } else if (jump > 0) {
      drop(next);
    }
  };
  for (const Direction direction : kStraightDirections) {
    jump_straight(start, direction, 0);
    const Direction diagonal = turned(direction, 1);
    Cost cost = 0;
    for (Cell turn = start; table[turn][diagonal] > 0;) {
      cost += table[turn][diagonal] * kDiagonal;
      turn += table[turn][diagonal] * geometry.offsets[diagonal];
      jump_straight(turn, direction, cost);
      jump_straight(turn, turned(direction, 2), cost);
    }
  }
}

// Calls visit(cell, cost) for each successor that the bounds allow, and drop(cell) for the others.
[[gnu::always_inline]] inline void for_each_bounded_jump(const Geometry& geometry, const Jumps* table,
                                                         const GoalBounds& bounds, Cell cell, Point goal, auto visit,
                                                         auto drop) {
  const uint32_t number = bounds.index[cell];
  const Fan* fan = bounds.fans.data() + bounds.first_fan[number];
  uint32_t lanes = number == 0 ? 1 : fan->boxes.holding(goal);
  const auto rarely = [&](Cell next, Cost cost) __attribute__((noinline)) { visit(next, cost); };
  if ((lanes & 1) != 0) {
    const Point gap = goal - geometry.point(cell);
    if (is_in_line(geometry, table, cell, gap)) return rarely(geometry.cell(goal), octile_cost(gap));
    if (number == 0) return for_each_first_jump(geometry, table, bounds, cell, goal, rarely, drop);
    lanes ^= 1;
  }
  for (const Fan* const end = bounds.fans.data() + bounds.first_fan[number + 1];; lanes = fan->boxes.holding(goal)) {
    for (int lane = 0; lane < 8; ++lane) {
      if ((lanes >> lane & 1) == 0 && fan->cost[lane] != 0) drop(fan->to[lane]);
    }
    for (; lanes != 0; lanes &= lanes - 1) visit(fan->to[std::countr_zero(lanes)], fan->cost[std::countr_zero(lanes)]);
    if (++fan == end) return;
  }
}

}  // namespace gridlight::path
