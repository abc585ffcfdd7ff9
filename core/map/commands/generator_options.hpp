// The options of the map generators, for every kind that has maps.
#pragma once

#include "core/map/commands/map_options.hpp"
#include "core/map/generators.hpp"

namespace gridlight {

inline constexpr OptionSpec kGeneratorOption{.name = "generator",
                                             .type = OptionType::Choice,
                                             .label = "Style",
                                             .help = "Random walls, cellular caves, rooms and corridors, or a maze",
                                             .fallback = "caves",
                                             .choices = "noise caves rooms maze",
                                             .choice_labels = "Random walls|Caves|Rooms and corridors|Maze"};
inline constexpr OptionSpec kMapWidth{.name = "width",
                                      .type = OptionType::Integer,
                                      .label = "Width",
                                      .help = "Columns",
                                      .fallback = "49",
                                      .least = 1,
                                      .most = kMaxMapSide};
inline constexpr OptionSpec kMapHeight{.name = "height",
                                       .type = OptionType::Integer,
                                       .label = "Height",
                                       .help = "Rows",
                                       .fallback = "31",
                                       .least = 1,
                                       .most = kMaxMapSide};
inline constexpr OptionSpec kWallDensity{.name = "density",
                                         .type = OptionType::Number,
                                         .label = "Share of walls",
                                         .help = "Noise and caves: the share of cells that start as walls",
                                         .fallback = "0.45",
                                         .most = 1};
inline constexpr OptionSpec kCaveRounds{.name = "rounds",
                                        .type = OptionType::Integer,
                                        .label = "Rounds of smoothing",
                                        .help = "Caves: rounds of smoothing",
                                        .fallback = "5",
                                        .most = 100};
inline constexpr OptionSpec kRoomCount{.name = "rooms",
                                       .type = OptionType::Integer,
                                       .label = "Rooms",
                                       .help = "Rooms: how many; as suits the size if left out",
                                       .least = 1,
                                       .most = 1 << 22};

inline constexpr std::array kGeneratorOptions{kGeneratorOption, kMapWidth,  kMapHeight, kWallDensity,
                                              kCaveRounds,      kRoomCount, kSeed};

// Refuses a size that is too small for what is asked.
inline Expected<Recipe> recipe_of(const Options& options) {
  const auto whole = [&](const OptionSpec& spec) { return static_cast<int32_t>(options.integer(spec)); };
  return checked_recipe({.generator = options.choice<Generator>(kGeneratorOption),
                         .extent = {whole(kMapWidth), whole(kMapHeight)},
                         .seed = static_cast<uint64_t>(options.integer(kSeed)),
                         .density = options.number(kWallDensity),
                         .rounds = whole(kCaveRounds),
                         .rooms = whole(kRoomCount),
                         .hex = options.choice<Hex>(kHexOption)});
}

}  // namespace gridlight
