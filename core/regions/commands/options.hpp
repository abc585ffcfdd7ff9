// The options of `regions`, beside those of reading and generating a map.
#pragma once

#include "core/engine/options.hpp"
#include "core/regions/generate.hpp"

namespace gridlight::regions {

inline constexpr OptionSpec kNeighbours{.name = "neighbours",
                                        .type = OptionType::Choice,
                                        .label = "Connectivity",
                                        .help = "Cells connect by their 4 sides, or by their corners too",
                                        .fallback = "4",
                                        .choices = "4 8",
                                        .choice_labels = "Sides|Sides and corners"};

inline constexpr OptionSpec kBounds{.name = "bounds",
                                    .type = OptionType::Flag,
                                    .label = "Bounds of each region",
                                    .help = "Report each region's bounding box"};
inline constexpr OptionSpec kLabels{
    .name = "labels", .type = OptionType::Flag, .label = "Region of each cell", .help = "Report each cell's region"};
inline constexpr OptionSpec kJoined{.name = "joined",
                                    .type = OptionType::Points,
                                    .label = "Cells to compare",
                                    .help = "Report whether these cells are all in one region"};

inline constexpr OptionSpec kMethod{.name = "method",
                                    .type = OptionType::Choice,
                                    .label = "Repair",
                                    .help = "Dig tunnels that join all regions, or keep only the largest",
                                    .fallback = "tunnels",
                                    .choices = "tunnels largest",
                                    .choice_labels = "Dig tunnels|Keep the largest region"};
inline constexpr OptionSpec kConnect{
    .name = "connect",
    .type = OptionType::Choice,
    .label = "Make it connected",
    .help = "Make it connected: dig tunnels, keep the largest region, or try the following seeds",
    .fallback = "none",
    .choices = "tunnels largest reseed none",
    .choice_labels = "Dig tunnels|Keep the largest region|Try the next seeds|Leave it as it is"};
inline constexpr OptionSpec kSeeds{.name = "seeds",
                                   .type = OptionType::Integer,
                                   .label = "Seeds to try",
                                   .help = "How many seeds to try, counting up from the first",
                                   .fallback = "1000",
                                   .least = 1,
                                   .most = kMaxSeeds};
inline constexpr OptionSpec kFormat{
    .name = "format",
    .type = OptionType::Choice,
    .label = "Format",
    .help = "Plain text, a matrix with 1 for a wall as JSON or CSV, a Moving AI map, or an array literal",
    .fallback = "text",
    .choices = "text json csv map array",
    .choice_labels = "Plain text|Matrix as JSON|Matrix as CSV|Moving AI map|Array literal"};

}  // namespace gridlight::regions
