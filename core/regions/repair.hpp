// Two ways to leave a map with one region. Each is false if the memory budget does not allow it.
#pragma once

#include "core/engine/request.hpp"
#include "core/map/regions.hpp"

namespace gridlight::regions {

struct Repair {
  explicit Repair(MemoryBudget& memory) : changed(memory), tunnels(memory) {}

  Buffer<int32_t> changed;  // The cells that were opened or filled.
  Buffer<int32_t> tunnels;  // Three numbers each: the open cells at its two ends, and the walls between them.
};

// Fills every region but the largest.
Task<bool> keep_largest(Run& run, const Regions& regions, Map& map, Repair& repair);

// Opens the walls along a minimum spanning tree of the regions, two regions being as far apart as the fewest walls
// between them. Tunnels have no diagonal steps, so any walker can use them. It uses up the regions' labels.
Task<bool> dig_tunnels(Run& run, Regions& regions, Map& map, Repair& repair);

}  // namespace gridlight::regions
