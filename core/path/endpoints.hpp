// Where a path starts and ends: as the options and the text say, or as chosen from the map's regions.
#pragma once

#include "core/map/commands/map_options.hpp"
#include "core/path/atlas.hpp"

namespace gridlight::path {

struct Endpoints {
  std::optional<Point> start;
  std::vector<Point> goals;
};

// Refuses a cell outside the map. `role` names it.
Expected<void> check_inside(const Map& map, Point cell, std::string_view role);

// The options', or else the text's. Either may be missing.
Expected<Endpoints> endpoints_of(const Options& options, const Map& map);
// Both are there.
Expected<Endpoints> both_endpoints_of(const Options& options, const Map& map);

// These need the atlas's regions to be exact.

// Of the cells that `start` can reach, the one nearest any goal in a straight line; of equals, the one nearest the
// start.
Task<Point> nearest_reachable(Run& run, const Atlas& atlas, Point start, std::span<const Point> goals);

// Supplies what is missing, far apart in one region: that of the endpoint that is there, or else the largest. False if
// the map has no open cell.
Task<bool> place_endpoints(Run& run, const Atlas& atlas, Endpoints& endpoints);

}  // namespace gridlight::path
