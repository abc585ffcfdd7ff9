#pragma once

#include "core/engine/request.hpp"
#include "core/map/map.hpp"

namespace gridlight::path {

// Pulls a path taut: a subset of its cells, joined by lines at any angle. A shortcut touches no wall, not even at a
// corner, and no cell that costs more than the cheapest of those that it skips.
Task<std::vector<Point>> smoothed(Run& run, const Map& map, std::span<const Point> path);

}  // namespace gridlight::path
