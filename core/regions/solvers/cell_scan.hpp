// The scan that both textbook union-finds make.
#pragma once

#include "core/regions/algorithms.hpp"

namespace gridlight::regions {

// Joins each floor cell to the floor neighbours that the scan has passed, and then labels every cell. False if the
// memory budget does not allow it.
Task<bool> scan_cells(Context& context, const Map& map, RegionQuery query, bool naive, Regions& regions, Stats& stats);

}  // namespace gridlight::regions
