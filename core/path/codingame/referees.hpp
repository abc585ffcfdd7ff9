// Each finds the first fault in an output, if it has one. The jump table is prepared. False if the memory budget does
// not allow it.
#pragma once

#include "core/path/algorithms/jumps/jump_table.hpp"
#include "core/path/codingame/fault.hpp"
#include "core/path/prepared_map.hpp"

namespace gridlight::path {

Task<bool> check_table(Context& context, const PreparedMap& prepared, const Document& output,
                       std::optional<Fault>& found);
Task<bool> check_run(Context& context, const PreparedMap& prepared, const Document& output, Point start, Point goal,
                     std::optional<Fault>& found);

// `column row parentColumn parentRow cost`. The start is its own parent.
std::string run_line(const Geometry& geometry, Cell cell, Cell parent, Cost cost);
std::string with_two_decimals(Cost cost);

}  // namespace gridlight::path
