// The outputs of CodinGame's two JPS+ puzzles, and the checking of someone else's.
#pragma once

#include "core/path/atlas.hpp"

namespace gridlight::path {

inline constexpr OptionSpec kOutputOption{
    .name = "output", .type = OptionType::Text, .help = "Your own output, to be checked instead of printing ours"};

// { text }; or with an output to check, { fault }, which is null if there is none.
Task<Reply> jps_table(Run& run);
Task<Reply> jps_run(Run& run);

// For drawing, as the bytes of JumpTable and GoalBounds: { jumps }, and for jps+bb, { boxIndex, boxes }.
Task<Reply> jump_table(Run& run);

// `column row parentColumn parentRow cost`. The start is its own parent.
std::string run_line(const Geometry& geometry, Cell cell, Cell parent, Cost cost);
std::string with_two_decimals(Cost cost);

// The first fault: { line, found, expected, reason, cell?, direction?, rightCell? }, or null. The table is prepared.
Task<Reply> check_table(Run& run, const Atlas& atlas, const Document& output);
Task<Reply> check_run(Run& run, const Atlas& atlas, const Document& output, Point start, Point goal);

}  // namespace gridlight::path
