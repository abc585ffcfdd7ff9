#pragma once

#include "core/engine/request.hpp"

namespace gridlight::slide {

constexpr OptionSpec count_option(const char* name, const char* help, const char* fallback, double least, double most) {
  return {.name = name, .type = OptionType::Integer, .help = help, .fallback = fallback, .least = least, .most = most};
}

inline constexpr OptionSpec kMoves = count_option("moves", "The length of the shortest solution", "8", 1, 1000);
inline constexpr OptionSpec kWidth = count_option("width", "Columns", "6", 1, 32);
inline constexpr OptionSpec kHeight = count_option("height", "Rows", "6", 1, 32);
inline constexpr OptionSpec kFoxes = count_option("foxes", "Foxes, and as many goals", "1", 1, 6);
inline constexpr OptionSpec kMonsters = count_option("monsters", "Monsters", "1", 0, 8);
inline constexpr OptionSpec kOneWay{
    .name = "oneWay", .type = OptionType::Flag, .help = "Use one-way edges too", .fallback = "false"};
inline constexpr OptionSpec kGeneratorOptions[]{kSeed, kMoves, kWidth, kHeight, kFoxes, kMonsters, kOneWay};

// { text }: a board whose shortest solution has exactly the moves asked for.
Task<Reply> generate(Run& run);

}  // namespace gridlight::slide
