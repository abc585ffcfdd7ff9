// Which floor cells of a map are joined to which.
#pragma once

#include <span>

#include "core/map/map.hpp"
#include "core/run/context.hpp"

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
  bool shown = false;   // It is the search itself, and not a preparation for one, so the listener hears it.
  Hex hex = Hex::None;  // With hexagons, `neighbours` is of no account.
  Wrap wrap = Wrap::None;
  std::span<const Portal> portals;   // Each joins its two ends.
  const uint8_t* blocked = nullptr;  // By cell, in place of the map's walls.
};

// By the `runs` algorithm. A thin wall separates two cells; a one-way edge or cell does not.
// False if the memory budget does not allow it.
Task<bool> find_regions(Context& context, const Map& map, RegionQuery query, Regions& regions);

}  // namespace gridlight
