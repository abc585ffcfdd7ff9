// The textbook ways to find regions. Like find_regions(), each is false if the memory budget does not allow it; unlike
// it, they always label every cell.
#pragma once

#include "core/engine/request.hpp"
#include "core/map/regions.hpp"

namespace gridlight::regions {

// What tells a good union-find from a naive one.
struct Forest {
  bool naive = false;
  int64_t hops = 0;   // Parent pointers followed by all finds.
  int32_t depth = 0;  // Of the deepest cell, once the scan is over.
};

inline Value stats_of(const Regions& regions) { return Value::record().set("expanded", regions.expanded); }
inline Value stats_of(const Regions& regions, const Forest& forest) {
  return stats_of(regions).set("hops", forest.hops);
}

// Joins each open cell to the open neighbours that the scan has passed.
Task<bool> union_find(Run& run, const Map& map, int neighbours, Regions& regions, Forest& forest);

// Breadth first, from each open cell that has no label yet. In its events `detail` is the region.
Task<bool> flood_fill(Run& run, const Map& map, int neighbours, Regions& regions);

}  // namespace gridlight::regions
