// Where a path starts and ends.
#pragma once

#include "core/path/prepared_map.hpp"

namespace gridlight::path {

struct Endpoints {
  std::optional<Point> start;
  std::vector<Point> goals;
};

// Refuses one that lies outside the map; the second also refuses a start or goal that is missing.
Expected<void> check_endpoints(const Map& map, std::optional<Point> start, std::span<const Point> goals);
Expected<void> check_both_endpoints(const Map& map, std::optional<Point> start, std::span<const Point> goals);

struct Placement : Outcome {
  Endpoints endpoints;
};

// Supplies what is missing, far apart in one region: that of the endpoint that is there, or else the largest. Refuses a
// map with no floor cell.
Task<Expected<void>> place_endpoints(Context& context, PreparedMap& map, const Endpoints& given, Placement& result);

}  // namespace gridlight::path
