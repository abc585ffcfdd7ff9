#pragma once

#include <string>

#include "core/map/map.hpp"
#include "core/text/error.hpp"

namespace gridlight {

// A map from a byte a cell, row by row. In `cells` 0 is open and anything else a wall; `costs` are from 1 to 9, or
// empty if every cell costs 1.
Expected<Map> make_map(Extent extent, std::string cells, std::string costs = {});

}  // namespace gridlight
