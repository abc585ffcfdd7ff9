// Which open cells of a map are joined to which.
#pragma once

#include "core/engine/run.hpp"
#include "core/map/map.hpp"

namespace gridlight {

inline constexpr int32_t kNoRegion = -1;

// Regions are numbered from 0, in the order in which a scan row by row first meets them.
struct Regions {
  explicit Regions(MemoryBudget& memory) : sizes(memory), labels(memory) {}

  int32_t count() const { return static_cast<int32_t>(sizes.size()); }
  // The first of the largest; kNoRegion if no cell is open.
  int32_t largest() const {
    return sizes.empty() ? kNoRegion : static_cast<int32_t>(std::ranges::max_element(sizes) - sizes.begin());
  }

  Buffer<int32_t> sizes;
  Buffer<int32_t> labels;  // A cell's region, or kNoRegion for a wall. Empty unless asked for.
  int64_t expanded = 0;    // The cells or runs that it took to find them.
};

struct RegionQuery {
  int neighbours = 4;  // Or 8.
  bool labels = true;
  bool shown = false;  // This is the run's own search: it goes into the trace, and its work into the progress.
};

// By the `runs` algorithm. False if the memory budget does not allow it.
Task<bool> find_regions(Run& run, const Map& map, RegionQuery query, Regions& regions);

}  // namespace gridlight
