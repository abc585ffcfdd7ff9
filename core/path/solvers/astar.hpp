#pragma once

#include "core/engine/run.hpp"
#include "core/map/map.hpp"

namespace gridlight::path {

// A* with the octile bound and no corner cutting, between two open cells.
Task<Reply> astar(Run& run, const Map& map, Point start, Point goal);

}  // namespace gridlight::path
