// Maps from plain values.
#pragma once

#include <span>
#include <string>

#include "core/map/map.hpp"
#include "core/text/error.hpp"

namespace gridlight {

// A map from a byte a cell, row by row. In `cells` 0 is open and anything else a wall; `costs` are from 1 to 255, or
// empty if every cell costs 1.
Expected<Map> make_map(Extent extent, std::string cells, std::string costs = {});

// Gives every cell its cost, row by row. Under a wall, a number that is no cost counts as 1.
Expected<void> set_costs(Map& map, std::span<const double> costs);

// Each refuses what cannot be. `role` names the cell.
Expected<void> check_inside(const Map& map, Point cell, std::string_view role);
Expected<void> check_cost(double cost, Point cell);
Expected<void> check_count(size_t count, const char* of_what, Extent extent);
Expected<void> check_hex_wrap(Extent extent, Hex hex, Wrap wrap);
Expected<void> check_portals(const Map& map, std::span<const Portal> portals);

// With six decimals at most.
std::string cost_text(double cost);

}  // namespace gridlight
