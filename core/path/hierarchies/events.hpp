// The events that only the hierarchies record.
#pragma once

#include "core/path/events.hpp"

namespace gridlight::path {

// In `ch`, the search from the goal sets `detail` to 1, and adds the number of states to its nodes. In `hpa`, `detail`
// is the node's level, 0 for a cell, and each pass adds the map's area to its nodes once more.
enum HierarchyEvent : int32_t {
  kRanks = kFirstOwnEvent + 32,  // The payload is the cell of each state, in order of contraction.
  kContract,  // `cell` is contracted. The payload is the first and last cell of each shortcut that bypasses it.
  kAccesses,  // The payload is the cells by which the search from `cell` enters the core; `detail` is 1 from the goal.
  kUnpack,    // The payload is the path's cells, after `detail` rounds of replacing shortcuts by their two halves.
  kSectors,   // The sectors of level `detail` are `cost` cells wide. The payload is both cells of each entrance.
  kPass,  // Pass `detail` begins. After the first, the payload is its corridor: a level, a cell and Squares a sector.
  kPassEnded,  // The payload is the cells of the pass's path from the goal back, which costs `cost`.
};

}  // namespace gridlight::path
