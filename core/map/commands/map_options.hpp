// The options that say how to read a map. Every kind that calls map_of() declares kMapOptions.
#pragma once

#include "core/engine/options.hpp"
#include "core/map/map.hpp"
#include "core/map/portal_text.hpp"
#include "core/map/wall_rule.hpp"

namespace gridlight {

inline constexpr OptionSpec kWallsOption{
    .name = "walls",
    .type = OptionType::Text,
    .label = "Walls",
    .help = "The symbols of a text dump, or the numbers of a matrix, that are walls; all others are open"};
inline constexpr OptionSpec kWallValueOption{.name = "wallValue",
                                             .type = OptionType::Choice,
                                             .label = "A wall is",
                                             .help = "The value that is a wall in a matrix of 0 and 1",
                                             .fallback = "1",
                                             .choices = "0 1"};

inline constexpr std::array kMapOptions{kWallsOption, kWallValueOption};

inline WallRule wall_rule_of(const Options& options) {
  WallRule rule{.symbols = options.given(kWallsOption.name)};
  if (options.has(kWallValueOption.name)) rule.value = options.text(kWallValueOption) == "0" ? 0 : 1;
  return rule;
}

inline constexpr OptionSpec kHexOption{
    .name = "hex",
    .type = OptionType::Choice,
    .label = "Cells",
    .help = "Hexagons, with the odd or even rows shifted right or columns shifted down; as the text says if left out",
    .choices = "none odd-r even-r odd-q even-q",
    .choice_labels =
        "Squares|Hexagons, odd rows right|Hexagons, even rows right|Hexagons, odd columns down|Hexagons, even columns "
        "down"};

inline std::optional<Hex> hex_of(const Options& options) {
  return options.has(kHexOption.name) ? std::optional(options.choice<Hex>(kHexOption)) : std::nullopt;
}

inline constexpr OptionSpec kWrapOption{.name = "wrap",
                                        .type = OptionType::Choice,
                                        .label = "Edges that meet",
                                        .help = "Which opposite edges of the map meet",
                                        .fallback = "none",
                                        .choices = "none x y both",
                                        .choice_labels = "None|Left and right|Top and bottom|Both pairs"};
inline constexpr OptionSpec kPortalsOption{
    .name = "portals",
    .type = OptionType::Text,
    .label = "Portals",
    .help = "One-way portals in place of the text's, each costing 1 or as given: 0,0>4,4 1,1>2,2=2.5"};

inline Wrap wrap_of(const Options& options) {
  return options.has(kWrapOption.name) ? options.choice<Wrap>(kWrapOption) : Wrap::None;
}

// Leaves `portals` as it is unless the option is given.
inline Expected<void> read_portals_option(const Options& options, const Map& map,
                                          std::optional<std::vector<Portal>>& portals) {
  if (!options.has(kPortalsOption.name)) return {};
  return read_portals({options.text(kPortalsOption)}, map, portals.emplace());
}

// Only a kind that looks for paths declares these; they tell its maps from the others.
inline constexpr OptionSpec kStartOption{
    .name = "start", .type = OptionType::Point, .label = "Start", .help = "Where the path starts"};
inline constexpr OptionSpec kGoalOption{.name = "goal",
                                        .type = OptionType::Point,
                                        .label = "Goal",
                                        .help = "Where the path ends; none floods the whole map",
                                        .choices = "none"};
inline constexpr OptionSpec kGoalsOption{.name = "goals",
                                         .type = OptionType::Points,
                                         .label = "Goals",
                                         .help = "Several goals, of which the path ends at the closest"};

}  // namespace gridlight
