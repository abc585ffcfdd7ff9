// The algorithms that find a map's regions. All give the same regions, with the same numbers.
#pragma once

#include <array>
#include <optional>

#include "core/map/regions.hpp"
#include "core/run/algorithm.hpp"

namespace gridlight::regions {

struct Stats {
  int64_t expanded = 0;  // Floor cells, or runs of them.
  // These show the effect of union by rank and path compression. Only the two union-finds on single cells count them.
  std::optional<int64_t> hops;   // Parent pointers followed by all finds.
  std::optional<int32_t> depth;  // Of the deepest cell, once the scan is over.
};

struct Algorithm {
  AlgorithmInfo info;
  // False if the memory budget does not allow it. It may label the cells though the query does not ask for that.
  Task<bool> (*start)(Context& context, const Map& map, RegionQuery query, Regions& regions, Stats& stats);
};

extern const Algorithm kNaiveUnionFind;
extern const Algorithm kUnionFind;
extern const Algorithm kFloodFill;
extern const Algorithm kRuns;

inline constexpr std::array kAlgorithms{&kNaiveUnionFind, &kUnionFind, &kFloodFill, &kRuns};

}  // namespace gridlight::regions
