#pragma once

#include "core/puzzle/search.hpp"
#include "core/text/error.hpp"

namespace gridlight::puzzle {

struct Query {
  const Algorithm* algorithm = nullptr;  // If null: A* where the rules have a heuristic, and otherwise Dijkstra.
  bool all_paths = false;
};

// The result is invalid if the rules have failed, which the space says.
Task<Expected<void>> solve(Context& context, const Space& space, Query query, Result& result);

// Fills in the costs along the result's path as the rules give them, unrounded. False if memory ran out.
Task<Expected<bool>> measure_path(Context& context, const Space& space, Result& result);

}  // namespace gridlight::puzzle
