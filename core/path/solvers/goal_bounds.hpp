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

// Calls visit(cell, cost) for each successor that the bounds allow, and drop(cell) for the others. A diagonal's turning
// points are passed through rather than queued, so a successor lies a diagonal run and then a straight run away.
void for_each_bounded_jump(const Geometry& geometry, const Jumps* table, const GoalBounds& bounds, Cell cell,
                           Cell parent, Point goal, auto visit, auto drop) {
  const Point here = geometry.point(cell);
  const Cell target = geometry.cell(goal);
  Directions live = bounds.of(cell).holding(goal);
  if (parent != cell) {
    const Point came = here - geometry.point(parent);
    live &= onward_from(direction_of(came - unit_of(came) * shorter_side(came)));
  }
  while (live != 0) {
    const Direction direction = take_first(live);
    const Directions straight_parts =
        is_diagonal(direction) ? onward_from(direction) ^ bit_of(direction) : bit_of(direction);
    Point at = here;
    Cost cost = 0;
    const auto steps_towards = [&](Direction way) -> int {
      const Jumps& jumps = table[geometry.cell(at)];
      const Bearing bearing(goal - at);
      return way == bearing.direction && bearing.is_clear(jumps) ? bearing.steps : jumps[way];
    };
    do {
      if (is_diagonal(direction)) {
        const int steps = steps_towards(direction);
        if (steps <= 0) break;
        at = at + step_of(direction) * steps;
        cost += steps * kDiagonal;
      }
      for (Directions parts = straight_parts; parts != 0;) {
        const Direction part = take_first(parts);
        const int steps = at == goal ? 0 : steps_towards(part);
        if (steps <= 0 && at != goal) continue;
        const Cell next = geometry.cell(at) + steps * geometry.offsets[part];
        if (next == target || (bounds.of(next).holding(goal) & onward_from(part)) != 0) {
          visit(next, cost + steps * kStraight);
        } else {
          drop(next);
        }
      }
    } while (is_diagonal(direction) && at != goal);
  }
}

}  // namespace gridlight::path
