// Validation shared by every query about regions.
#pragma once

#include "core/map/grid_map.hpp"
#include "core/map/regions.hpp"

namespace gridlight::regions {

inline Expected<void> check_neighbours(int neighbours, Hex hex) {
  if (neighbours == 8 && hex != Hex::None) return refuse("hex cannot be combined with 8 neighbours: a hexagon has six");
  if (neighbours == 4 || neighbours == 8) return {};
  return bad_input({}, concat({neighbours, " neighbours"}), "4 or 8");
}

// How the cells of the map are joined under a query to count its regions or to repair it. It points into both.
Expected<RegionQuery> region_query_of(const Map& map, const auto& query) {
  const RegionQuery region_query{.neighbours = query.neighbours,
                                 .hex = query.hex.value_or(map.hex),
                                 .wrap = query.wrap,
                                 .portals = query.portals ? *query.portals : map.portals};
  if (auto checked = check_neighbours(region_query.neighbours, region_query.hex); !checked) return failure(checked);
  if (auto checked = check_hex_wrap(map.extent, region_query.hex, region_query.wrap); !checked) return failure(checked);
  if (auto checked = check_portals(map, region_query.portals); !checked) return failure(checked);
  return region_query;
}

}  // namespace gridlight::regions
