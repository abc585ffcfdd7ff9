// Counting a map's regions, and what else may be asked about them.
#pragma once

#include "core/memory/array.hpp"
#include "core/regions/algorithms.hpp"
#include "core/run/outcome.hpp"
#include "core/text/error.hpp"

namespace gridlight::regions {

struct Query {
  int neighbours = 4;  // Or 8.
  bool bounds = false;
  bool labels = false;
  std::vector<Point> joined;  // Two cells or more: are they all in one region?
  const Algorithm* algorithm = nullptr;
  std::optional<Hex> hex;  // As the map says if left out.
  Wrap wrap = Wrap::None;
  std::optional<std::vector<Portal>> portals;  // The map's if left out.
};

// Regions are numbered from 0, in the order in which a scan row by row first meets them.
struct Solution {
  bool connected = false;  // There is exactly one region.
  Array<int32_t> sizes;
  // These three are filled in only if the query asks for them.
  Array<int32_t> bounds;  // Four numbers a region: left, top, right and bottom, all inclusive.
  Array<int32_t> labels;  // Each cell's region, row by row; kNoRegion for a wall.
  std::optional<bool> joined;
};

// The answer is the number of regions.
struct Result : Outcome {
  Solution solution;
  Stats stats;
};

Task<Expected<void>> solve(Context& context, const Map& map, const Query& query, Result& result);

}  // namespace gridlight::regions
