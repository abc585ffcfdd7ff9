#pragma once

#include "core/puzzle/search.hpp"

namespace gridlight::puzzle {

// Fills in `count` and `on_shortest`, for a space that has a path. A path is a list of states, and ends at its first
// goal. `is_informed` trusts the heuristic to be admissible. False if memory ran out.
Task<bool> count_paths(Context& context, const Space& space, bool is_informed, Result& result);

}  // namespace gridlight::puzzle
