// A route as it is being written out.
#pragma once

#include <numbers>

#include "core/path/tables/map_tables.hpp"

namespace gridlight::path {

// Straight and diagonal steps are counted apart, so that the cost is rounded only once.
struct Trail {
  Route& route;
  bool every_cell = false;  // A run is written cell by cell, and not as its end.
  int64_t straight = 0;
  int64_t diagonal = 0;
  double unit = 1;  // What a cost of 1 comes to in those two.
  double diagonal_length = std::numbers::sqrt2;
  double slanting = 0;  // The length of the lines at other angles.

  double cost() const {
    return static_cast<double>(straight) / unit + static_cast<double>(diagonal) / unit * diagonal_length + slanting;
  }
};

// Adds the path from the last of these cells, at which the trail ends, to the first. A diagonal run and then a straight
// one lead from each cell to the next, under none of the movement rules.
void append_runs(const MapTables& map, std::span<const Cell> cells, Trail& trail);

// Leaves only a route's ends, its turns, and both ends of each leap.
void keep_corners(Route& route);

}  // namespace gridlight::path
