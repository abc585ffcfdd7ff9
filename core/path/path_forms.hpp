// The same route with more points, or with fewer.
#pragma once

#include "core/path/tables/step_table.hpp"

namespace gridlight::path {

// Every cell that its runs and lines pass through.
Task<Route> every_cell_of(Context& context, const Route& route);

// Leaves only its ends, its turns, and both ends of each leap.
void keep_corners(Route& route);

// Pulls a route of every cell taut: a subset of its cells, joined by lines at any angle. A shortcut touches no wall,
// not even at a corner, and no cell that costs more than the cheapest of those that it skips. Leaps stay, and have no
// length.
Task<SmoothedRoute> smoothed(Context& context, const Map& map, StepTable& steps, const Route& route);

}  // namespace gridlight::path
