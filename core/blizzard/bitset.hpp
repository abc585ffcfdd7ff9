// `bitset`: breadth-first search that takes a whole minute at a time.
#pragma once

#include "core/blizzard/journey.hpp"
#include "core/engine/request.hpp"

namespace gridlight::blizzard {

// The trace has a layer for each minute. Its `waiting` is the number of cells in the cloud, its `cell` the one with the
// lowest `estimate`, and its payload the leg and then a bit for each cell of the valley, row by row.
Task<Progress> spread_cloud(Run& run, Journey& journey);

}  // namespace gridlight::blizzard
