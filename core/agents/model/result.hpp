#pragma once

#include <algorithm>

#include "core/agents/model/problem.hpp"
#include "core/memory/array.hpp"
#include "core/run/outcome.hpp"

namespace gridlight::agents {

struct Algorithm;

inline constexpr int64_t kDefaultIterations = 1000;

struct Query {
  const Algorithm* algorithm = nullptr;
  uint64_t seed = 1;
  // How many groups LNS may replan. A run that is stopped before that keeps its best plan.
  int64_t iterations = kDefaultIterations;
};

struct Solution {
  // Each agent's cell at every time up to its last arrival, so its cost is one less than the size.
  std::vector<Array<Point>> paths;

  Point at(size_t agent, size_t time) const { return paths[agent][std::min(time, paths[agent].size() - 1)]; }
  int32_t makespan() const {
    size_t longest = 1;
    for (const Array<Point>& path : paths) longest = std::max(longest, path.size());
    return static_cast<int32_t>(longest - 1);
  }
};

struct Stats {
  int64_t expanded = 0;  // SIPP's states, CBS's nodes, or the steps that LaCAM tried; for LNS, the last and the first.
  std::optional<int64_t> lower_bound;  // No plan has a lower sum of costs.
  std::optional<int64_t> first_cost;   // Of the plan that LNS began with.
  std::optional<int64_t> iterations;   // That LNS has finished.
};

// The answer is the sum of costs. Limit::Query means that the algorithm gave up.
struct Result : Outcome {
  Solution solution;
  Stats stats;
};

}  // namespace gridlight::agents
