// Goal bounding at jump points only (JPS+BB+: Hu, Harabor, Qin and Yin, JAIR 2021). Each way out of a primary jump
// point has a box round all the cells to which a shortest path starts that way. A search drops the ways that miss its
// goal.
#pragma once

#include "core/path/solvers/jump_table.hpp"
#include "core/search/heap.hpp"

namespace gridlight::path {

// A lane for each direction. An empty box has its left beyond its right.
struct Boxes {
  std::array<int16_t, 8> left, top, right, bottom;

  Directions holding(Point goal) const {
    const auto x = static_cast<int16_t>(goal.x);
    const auto y = static_cast<int16_t>(goal.y);
    return directions_where((load_vector<I16x8>(&left) <= x) & (load_vector<I16x8>(&right) >= x) &
                            (load_vector<I16x8>(&top) <= y) & (load_vector<I16x8>(&bottom) >= y));
  }
};

struct GoalBounds {
  explicit GoalBounds(MemoryBudget& memory) : index(memory), boxes(memory) {}

  const Boxes& of(Cell cell) const { return boxes[index[cell]]; }

  Buffer<uint32_t> index;  // By cell; 0 where it is no jump point.
  Buffer<Boxes> boxes;     // The first holds every goal.
  bool ready = false;
};

// Finds one jump point's boxes, by Dijkstra's algorithm in the order of jump point search: rays fill the cells, and
// only jump points are queued.
class BoundsFlood {
 public:
  BoundsFlood(const Geometry& geometry, const Moves& strict, const JumpTable& table, MemoryBudget& memory)
      : geometry_(geometry), moves_(strict.from.data()), table_(table.from.data()), best_(memory), seeds_(memory) {}

  [[nodiscard]] bool allocate();
  void begin(Cell source);
  // Exhausted once boxes() is complete.
  Progress advance(Run& run);
  const Boxes& boxes() const { return boxes_; }

 private:
  // A cost, with the direction in which its path left the source in the lowest bits.
  using Key = uint64_t;

  struct Seed {
    Key key;
    Cell cell;
    Direction arrival;
    bool operator<(const Seed& other) const { return key < other.key; }
  };

  void cast(Cell cell, Direction direction, Key key);
  void cast_straight(Cell cell, Direction direction, Key key);
  void gather_row(int y);

  const Geometry& geometry_;
  const uint8_t* moves_;
  const Jumps* table_;
  Buffer<Key> best_;
  Heap<Seed> seeds_;
  Boxes boxes_{};
  int next_row_ = 0;
  int64_t cells_passed_ = 0;
  bool out_of_memory_ = false;
};

// Whether a diagonal run and then a straight one lead to the goal, which no path can better.
inline bool is_in_line(const Geometry& geometry, const Jumps* table, Cell cell, Point gap) {
  const Point rest = gap - unit_of(gap) * shorter_side(gap);
  for (const Point run : {gap - rest, rest}) {
    const Direction direction = direction_of(run);
    for (int left = longer_side(run); left > 0;) {
      const int jump = table[cell][direction];
      const int steps = std::min(left, std::abs(jump));
      if (steps < left && jump <= 0) return false;
      cell += steps * geometry.offsets[direction];
      left -= steps;
    }
  }
  return true;
}

// Calls visit(cell, cost) for each successor that the bounds allow, and drop(cell) for the others. A diagonal's turning
// points are passed through rather than queued, so a successor lies a diagonal run and then a straight run away.
void for_each_bounded_jump(const Geometry& geometry, const Jumps* table, const GoalBounds& bounds, Cell cell,
                           Cell parent, Point goal, auto visit, auto drop) {
  const Point here = geometry.point(cell);
  const Point gap = goal - here;
  if (is_in_line(geometry, table, cell, gap)) {
    return visit(geometry.cell(goal), longer_side(gap) * kStraight + shorter_side(gap) * (kDiagonal - kStraight));
  }
  const auto jump_straight = [&](Cell from, Direction direction, Cost cost) __attribute__((always_inline)) {
    // Whether there is a jump at all is a coin toss, so it is folded into the one test, which seldom passes.
    const int jump = table[from][direction];
    const int32_t exists = -jump >> 31;
    const Cell next = from + (jump & exists) * geometry.offsets[direction];
    if ((bounds.of(next).holding(goal) & onward_from(direction) & exists) != 0) {
      visit(next, cost + jump * kStraight);
    } else if (jump > 0) {
      drop(next);
    }
  };
  Directions live = bounds.of(cell).holding(goal) & directions_where(load_vector<I16x8>(&table[cell]) > 0);
  if (parent != cell) {
    const Point came = here - geometry.point(parent);
    live &= onward_from(direction_of(came - unit_of(came) * shorter_side(came)));
  }
  while (live != 0) {
    const Direction direction = take_first(live);
    if (!is_diagonal(direction)) {
      jump_straight(cell, direction, 0);
      continue;
    }
    Cost cost = 0;
    for (Cell turn = cell; table[turn][direction] > 0;) {
      cost += table[turn][direction] * kDiagonal;
      turn += table[turn][direction] * geometry.offsets[direction];
      jump_straight(turn, turned(direction, -1), cost);
      jump_straight(turn, turned(direction, 1), cost);
    }
  }
}

}  // namespace gridlight::path
