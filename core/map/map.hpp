// A grid of open cells and walls: the board of both `path` and `regions`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/grid/point.hpp"

namespace gridlight {

inline constexpr int kMaxMapSide = 8192;

struct Map {
  Extent extent;
  std::string walls;  // A byte a cell, 0 where it is open: the caller's matrix as it came.
  std::string costs;  // A byte a cell, from 1 to 9; empty when every cell costs 1.
  std::optional<Point> start;
  std::vector<Point> goals;
  std::string comments;       // As canonical lines.
  std::string_view settings;  // The names of the options that shaped its reading, separated by spaces.
  uint32_t revision = 0;      // Counts changes to cells, so that what was prepared from the map can tell it is stale.

  const uint8_t* wall_bytes() const { return reinterpret_cast<const uint8_t*>(walls.data()); }
  bool is_open(Point p) const { return extent.contains(p) && walls[extent.index(p)] == 0; }
  int cost(int32_t cell) const { return costs.empty() ? 1 : costs[cell]; }
};

}  // namespace gridlight
