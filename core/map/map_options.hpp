// The options that say how to read a map. Every kind that calls map_of() declares the first two.
#pragma once

#include "core/engine/options.hpp"

namespace gridlight {

inline constexpr OptionSpec kWallsOption{
    .name = "walls",
    .type = OptionType::Text,
    .help = "The symbols of a text dump, or the numbers of a matrix, that are walls; all others are open"};
inline constexpr OptionSpec kWallValueOption{.name = "wallValue",
                                             .type = OptionType::Choice,
                                             .help = "The value that is a wall in a matrix of 0 and 1",
                                             .fallback = "1",
                                             .choices = "0 1"};

// Only a kind that looks for paths declares these; they tell its maps from the others.
inline constexpr OptionSpec kStartOption{.name = "start", .type = OptionType::Point, .help = "Where the path starts"};
inline constexpr OptionSpec kGoalOption{.name = "goal", .type = OptionType::Point, .help = "Where the path ends"};
inline constexpr OptionSpec kGoalsOption{
    .name = "goals", .type = OptionType::Points, .help = "Several goals, of which the path ends at the closest"};

}  // namespace gridlight

// To splice into a kind's own list.
#define GRIDLIGHT_MAP_OPTIONS ::gridlight::kWallsOption, ::gridlight::kWallValueOption
