// Why there is no path.
#pragma once

#include "core/engine/request.hpp"

namespace gridlight::path {

// { walls: the fewest whose removal would join the start to a goal, sides: by cell, 1 in the start's region and 2 in a
// goal's }
Task<Reply> barrier(Run& run);

}  // namespace gridlight::path
