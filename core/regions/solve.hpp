// Counting a map's regions, and what else may be asked about them.
#pragma once

#include "core/engine/kind.hpp"

namespace gridlight::regions {

inline constexpr AlgorithmInfo kAlgorithms[]{
    {"union-find-naive", "Joins each cell to its neighbours, with no ranks and no path compression"},
    {"union-find", "Joins each cell to its neighbours, with union by rank and path compression"},
    {"flood-fill", "Spreads from each cell that has no label yet"},
    {"runs", "Joins whole runs of open cells, found 16 cells at a time"},
};

inline constexpr OptionSpec kBounds{
    .name = "bounds", .type = OptionType::Flag, .help = "Give each region's left, top, right and bottom cell"};
inline constexpr OptionSpec kLabels{.name = "labels", .type = OptionType::Flag, .help = "Give each cell's region"};
inline constexpr OptionSpec kJoined{
    .name = "joined", .type = OptionType::Points, .help = "Say whether these cells are all in one region"};

Task<Reply> solve(Run& run);

}  // namespace gridlight::regions
