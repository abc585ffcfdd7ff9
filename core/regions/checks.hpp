// What every query about regions is checked for.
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
Expected<RegionQuery> joining_of(const Map& map, const auto& query) {
  const RegionQuery joining{.neighbours = query.neighbours,
                            .hex = query.hex.value_or(map.hex),
                            .wrap = query.wrap,
                            .portals = query.portals ? *query.portals : map.portals};
  if (auto sound = check_neighbours(joining.neighbours, joining.hex); !sound) return failure(sound);
  if (auto sound = check_hex_wrap(map.extent, joining.hex, joining.wrap); !sound) return failure(sound);
  if (auto sound = check_portals(map, joining.portals); !sound) return failure(sound);
  return joining;
}

}  // namespace gridlight::regions
