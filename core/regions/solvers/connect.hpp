// Changes the walls of a map, whose regions are known, so that one region is left.
#pragma once

#include "core/map/regions.hpp"
#include "core/regions/repair.hpp"

namespace gridlight::regions {

struct Changes {
  explicit Changes(MemoryBudget& memory) : cells(memory), tunnels(memory) {}

  Buffer<int32_t> cells;    // The cells that were opened or filled.
  Buffer<int32_t> tunnels;  // Three numbers each: the floor cells at its two ends, and the walls between them.
};

// It uses up the regions' labels. False if the memory budget does not allow it.
Task<bool> connect(Context& context, RepairMethod method, Regions& regions, Map& map, Changes& changes);

}  // namespace gridlight::regions
