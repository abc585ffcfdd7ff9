// Crossing a valley in the fewest minutes.
#pragma once

#include "core/blizzard/algorithms.hpp"
#include "core/memory/array.hpp"
#include "core/run/outcome.hpp"
#include "core/text/error.hpp"

namespace gridlight::blizzard {

struct Query {
  int legs = 1;  // Crossings, there and back in turn.
  const Algorithm* algorithm = nullptr;
};

struct Solution {
  Array<Point> path;              // The walker's cell at each minute from the start's.
  std::vector<int32_t> arrivals;  // The minute at which each leg ends.
};

// The answer is the minute at which the last leg ends.
struct Result : Outcome {
  Solution solution;
  Stats stats;
};

Task<Expected<void>> solve(Context& context, const Valley& valley, const Query& query, Result& result);

// The fastest route for a walker who is partway through `legs` crossings, such as the one that check_route gives.
Task<Expected<void>> solve_from(Context& context, const Valley& valley, Walker walker, int legs, Result& result);

}  // namespace gridlight::blizzard
