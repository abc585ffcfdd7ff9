// What a map answers.
#pragma once

#include <optional>
#include <vector>

#include "core/grid/point.hpp"
#include "core/memory/array.hpp"
#include "core/run/outcome.hpp"
#include "core/search/problem.hpp"

namespace gridlight::path {

// How far a table has come.
struct Preparation {
  const char* stage = nullptr;  // Null while nothing is being prepared.
  double done = 0;              // From 0 to 1 in each stage.

  void reach(const char* name, double part, double whole) { *this = {name, part / whole}; }
};

struct PathStats : SearchCounts {
  std::optional<int64_t> scanned;  // Cells, by an algorithm that scans.
  Preparation preparation;
};

// For a call that is sure not to fit its memory limit.
void end_needing_memory(Outcome& outcome, uint64_t bytes);

struct Route {
  std::vector<Point> path;     // First and last cell included.
  std::vector<int32_t> leaps;  // The places in `path` that are reached through a portal, or over the map's edge.
};

struct SmoothedRoute : Route {
  double length = 0;
};

struct PathSolution : Route {
  std::optional<SmoothedRoute> smoothed;
};

struct PathResult : Outcome {
  PathSolution solution;
  bool nearest = false;  // The path stops short of goals that cannot be reached.
  bool flooded = false;  // There was no goal, so there is no path.
  PathStats stats;
};

// Path i is `points` from `offsets[i]` up to `offsets[i + 1]`: x, y, x, y...
struct PackedPaths {
  Array<int32_t> offsets;
  Array<int32_t> points;
};

// Each array goes by query.
struct BatchResult : Outcome {
  Array<double> costs;  // Infinity where there is no path.
  Array<int32_t> expanded;
  PackedPaths paths;
  Array<uint8_t> nearest;  // With `nearest`: 1 where the path stops short.
  PackedPaths smoothed;    // This and the next with `smooth`.
  Array<double> smoothed_lengths;
  size_t queries = 0;  // Those answered so far.
  PathStats stats;
};

// Each array goes by cell, row by row; or if it lists its cells, in their order.
struct FieldResult : Outcome {
  Array<Point> cells;   // Of reachable(), from the cheapest.
  Array<double> costs;  // Infinity where there is no path.
  Array<int32_t> next;  // Of a flow field: the cell to step to; -1 at a goal, and where there is no path.
  PathStats stats;
};

}  // namespace gridlight::path
