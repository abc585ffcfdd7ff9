// What every solver is asked, and what it fills in.
#pragma once

#include "core/blizzard/valley.hpp"
#include "core/engine/value.hpp"
#include "core/memory/buffer.hpp"
#include "core/search/problem.hpp"

namespace gridlight::blizzard {

struct Journey {
  Journey(const Valley& through, int leg_count, MemoryBudget& memory)
      : valley(through), legs(leg_count), start{through.entrance}, path(memory) {}

  const Valley& valley;
  int legs;
  Walker start;

  Buffer<Point> path;             // Once found: a cell for each minute from the start's.
  std::vector<int32_t> arrivals;  // And the minute at which each leg ends.
  int furthest_leg = 0;           // If there is no way: the leg that cannot be finished.
  Value stats = Value::record();
};

// The API's result for a journey whose search ended so.
Value outcome_of(Journey& journey, Progress progress);

}  // namespace gridlight::blizzard
