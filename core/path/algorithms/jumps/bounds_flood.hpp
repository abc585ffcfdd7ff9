// Finds one jump point's goal bounds, by Dijkstra's algorithm in the order of jump point search: rays fill the cells,
// and only jump points are queued.
#pragma once

#include "core/path/algorithms/jumps/goal_bounds.hpp"
#include "core/search/heap.hpp"

namespace gridlight::path {

class BoundsFlood {
 public:
  BoundsFlood(const Geometry& geometry, const Moves& strict, const JumpTable& table, MemoryBudget& memory);

  [[nodiscard]] bool allocate(const uint8_t* walls);
  void begin(Cell source);
  // Exhausted once every cell is in its box.
  Progress advance(Context& context);
  // Then adds the source as the next jump point. False if memory ran out.
  [[nodiscard]] bool append_to(GoalBounds& bounds) const;

 private:
  // A cost, above a label that says how its path left the source: the direction, for a cell in line with the source;
  // else the first jump.
  using Key = uint64_t;

  struct Seed {
    Key key;
    Cell cell;
    Direction arrival;

    bool operator<(const Seed& other) const { return key < other.key; }
  };

  // Open cells side by side.
  struct Run {
    Cell first;
    int32_t length;
  };

  uint32_t label_of_jump(size_t jump) const;
  void cast(Cell cell, Direction direction, Key key);
  void cast_straight(Cell cell, Key* best, Direction direction, Key key);
  void gather(const Run& run);
  Key* best_of(Cell cell) { return &best_[cell + geometry_.point(cell).y * padding_]; }

  const Geometry& geometry_;
  const uint8_t* moves_;
  const Jumps* table_;
  int label_bits_;
  Key no_label_;  // Every bit of a label.
  // A row of `best_` is an odd number of cache lines, or the cells of a column would fight over a few places in the
  // cache on maps whose width is a power of two.
  int padding_;
  std::array<int32_t, 8> offsets_{};  // In `best_`.
  Buffer<Key> best_;
  Buffer<Run> runs_;
  Heap<Seed> seeds_;
  Buffer<Seed> jumps_;  // From the source, each labelled with its first direction.
  Buffer<Box> boxes_;   // By label.
  size_t next_run_ = 0;
  int64_t cells_passed_ = 0;
  bool out_of_memory_ = false;
};

}  // namespace gridlight::path
