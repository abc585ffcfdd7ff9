// Where a heuristic is not admissible, and where it is not consistent.
#pragma once

#include "core/judge/state_space.hpp"
#include "core/run/context.hpp"

namespace gridlight::judge {

struct EstimateCheck {
  std::vector<Point> overestimates;  // The cells whose heuristic is more than the shortest path to a goal.
  std::vector<Point> inconsistent;   // Those whose heuristic falls by more than a move from them costs.
};

// For a space whose states are cells. `to_goal` has the length of each cell's shortest path, row by row.
Task<EstimateCheck> check_estimate(Context& context, const StateSpace& space, Extent extent,
                                   std::span<const double> to_goal);

}  // namespace gridlight::judge
