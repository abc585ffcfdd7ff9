// A flood without diagonals, where a step costs the whole weight of the cell entered. Every step into a cell then costs
// the same, so the first to reach it is the cheapest: no cost is ever compared, and each cell is queued once.
#pragma once

#include <vector>

#include "core/path/model/geometry.hpp"
#include "core/run/context.hpp"
#include "core/search/problem.hpp"

namespace gridlight::path {

class WaveFlood {
 public:
  // Where it writes, by cell. `levels` is given the cost of reaching the cell, unless there are `costs` for that. With
  // `next` too, the costs are those of going to the starts, and it is given each cell's step.
  struct Output {
    uint32_t* levels = nullptr;
    double* costs = nullptr;
    int32_t* next = nullptr;
    double range = INFINITY;
  };

  WaveFlood(Extent extent, MemoryBudget& memory);

  // No cell may weigh more than `heaviest`.
  [[nodiscard]] bool restart(Output output, uint32_t heaviest);
  // Then, for each row. A cell is a wall if its byte of `walls` is not 0, or its weight is. Either may be null.
  void set_row(int y, const uint8_t* walls, const uint8_t* weights);
  [[nodiscard]] bool add_start(Point start);
  // Exhausted at its end. Running means that the context's allowance is spent.
  Progress advance(Context& context);

  int64_t reached = 0;

 private:
  static constexpr uint32_t kAtOnce = 256;

  // A cell's place among the weights, which have a wall after each row, and a row of walls above and below.
  struct Entry {
    uint32_t place;
    Cell cell;
  };

  bool spread(std::span<const Entry> front);

  Extent extent_;
  MemoryBudget& memory_;
  Output output_;
  Buffer<uint8_t> weights_;  // 0 once a cell is reached.
  std::vector<Buffer<Entry>> ring_;
  uint32_t level_ = 0;
  size_t taken_ = 0;  // From the level's bucket.
};

}  // namespace gridlight::path
