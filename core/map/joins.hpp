// Which floor cells are directly joined, under all the rules of a map and a query.
#pragma once

#include "core/map/adjacency.hpp"
#include "core/map/portal_index.hpp"
#include "core/map/regions.hpp"

namespace gridlight {

// Whether it takes more than walls and the shape of the cells to find the regions.
inline bool has_joining_rules(const Map& map, const RegionQuery& query) {
  return !map.exits.empty() || query.wrap != Wrap::None || !query.portals.empty();
}

class Joins {
 public:
  Joins(const Map& map, const RegionQuery& query)
      : blocked(query.blocked != nullptr ? query.blocked : map.wall_bytes()),
        uses_corners(query.neighbours == 8 || query.hex != Hex::None),
        adjacency(map.extent, query.hex, query.wrap),
        portals(map.extent, query.portals, blocked, PortalIndex::Way::Both),
        map_(map),
        has_thin_walls_(!map.exits.empty() && query.hex == Hex::None) {}

  // The floor cell that way from a floor cell, if the two are joined; else -1.
  int32_t beside(Point at, Direction direction) const {
    if (is_diagonal(direction) && !uses_corners) return -1;
    if (has_thin_walls_ || !adjacency.is_uniform()) return beside_by_rules(at, direction);
    const Point next = at + step_of(direction);
    return map_.extent.contains(next) && blocked[map_.extent.index(next)] == 0 ? map_.extent.index(next) : -1;
  }
  // Whether the cell has a thin wall on this side.
  [[gnu::always_inline]] bool is_walled(Point at, Direction side) const {
    return has_thin_walls_ && map_.is_shut(at, side) && map_.edge(at, side) == Edge::Wall;
  }

  const uint8_t* const blocked;
  const bool uses_corners;
  const Adjacency adjacency;
  const PortalIndex portals;

 private:
  int32_t beside_by_rules(Point at, Direction direction) const;

  const Map& map_;
  bool has_thin_walls_;
};

// What find_regions() runs where there are joining rules.
Task<bool> find_joined_regions(Context& context, const Map& map, RegionQuery query, Regions& regions);

}  // namespace gridlight
