// A map that came with its jump table, as the runtime puzzle's input does, is solved by that table.
#pragma once

#include "core/path/algorithms/jumps/jump_table.hpp"

namespace gridlight::path {

// The query, with the puzzle's own algorithm and turns where it leaves those open and the map has such a table.
void prefer_supplied_table(const MapTables& map, PathQuery& query);

}  // namespace gridlight::path
