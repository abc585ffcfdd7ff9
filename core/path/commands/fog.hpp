// The option `sight`, for the modules that have fog.
#pragma once

#include "core/path/commands/commands.hpp"

namespace gridlight::path {

// As solve(), unless the options give a radius of sight.
Task<Reply> solve_or_walk(Request& request, PreparedMap& map);

}  // namespace gridlight::path
