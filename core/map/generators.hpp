// Maps made from a seed. A recipe gives the same map on every machine.
#pragma once

#include "core/engine/run.hpp"
#include "core/map/map.hpp"

namespace gridlight {

enum class Generator : uint8_t { Noise, Caves, Rooms, Maze };

inline constexpr OptionSpec kGeneratorOption{.name = "generator",
                                             .type = OptionType::Choice,
                                             .help = "Random walls, cellular caves, rooms and corridors, or a maze",
                                             .fallback = "caves",
                                             .choices = "noise caves rooms maze"};
inline constexpr OptionSpec kMapWidth{
    .name = "width", .type = OptionType::Integer, .help = "Columns", .fallback = "49", .least = 1, .most = kMaxMapSide};
inline constexpr OptionSpec kMapHeight{
    .name = "height", .type = OptionType::Integer, .help = "Rows", .fallback = "31", .least = 1, .most = kMaxMapSide};
inline constexpr OptionSpec kWallDensity{.name = "density",
                                         .type = OptionType::Number,
                                         .help = "Noise and caves: the share of cells that start as walls",
                                         .fallback = "0.45",
                                         .most = 1};
inline constexpr OptionSpec kCaveRounds{
    .name = "rounds", .type = OptionType::Integer, .help = "Caves: rounds of smoothing", .fallback = "5", .most = 100};
inline constexpr OptionSpec kRoomCount{.name = "rooms",
                                       .type = OptionType::Integer,
                                       .help = "Rooms: how many; as suits the size if left out",
                                       .least = 1,
                                       .most = 1 << 22};

struct Recipe {
  Generator generator;
  Extent extent;
  uint64_t seed;
  double density;
  int32_t rounds;
  int32_t rooms;
};

// Refuses a size that is too small for what is asked.
Expected<Recipe> recipe_of(const Options& options);

// Replaces `map`. False if the memory budget does not allow it. A maze is traced, with the events of set_events.hpp.
Task<bool> generate_map(Run& run, Recipe recipe, Map& map);

}  // namespace gridlight

// To splice into a command's own list.
#define GRIDLIGHT_GENERATOR_OPTIONS                                                                          \
  ::gridlight::kGeneratorOption, ::gridlight::kMapWidth, ::gridlight::kMapHeight, ::gridlight::kWallDensity, \
      ::gridlight::kCaveRounds, ::gridlight::kRoomCount, ::gridlight::kSeed
