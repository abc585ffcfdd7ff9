#pragma once

#include "core/engine/request.hpp"
#include "core/slide/generator.hpp"

namespace gridlight::slide {

consteval OptionSpec count_option(Range range, const char* label, const char* help, const char* fallback) {
  return {.name = range.name,
          .type = OptionType::Integer,
          .label = label,
          .help = help,
          .fallback = fallback,
          .least = static_cast<double>(range.least),
          .most = static_cast<double>(range.most)};
}

inline constexpr OptionSpec kMoves = count_option(kMovesRange, "Moves", "The length of the shortest solution", "8");
inline constexpr OptionSpec kWidth = count_option(kWidthRange, "Width", "Columns", "6");
inline constexpr OptionSpec kHeight = count_option(kHeightRange, "Height", "Rows", "6");
inline constexpr OptionSpec kFoxes = count_option(kFoxesRange, "Foxes", "The number of foxes, and of goals", "1");
inline constexpr OptionSpec kMonsters = count_option(kMonstersRange, "Monsters", "The number of monsters", "1");
inline constexpr OptionSpec kOneWay{.name = "oneWay",
                                    .type = OptionType::Flag,
                                    .label = "One-way edges",
                                    .help = "Use one-way edges too",
                                    .fallback = "false"};
inline constexpr OptionSpec kGeneratorOptions[]{kSeed, kMoves, kWidth, kHeight, kFoxes, kMonsters, kOneWay};

// { text }, with its answer in a comment.
Task<Reply> generate_command(Request& request);

}  // namespace gridlight::slide
