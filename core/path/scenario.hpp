// Moving AI's `.scen` files: queries on one map, each with the length of its shortest path.
#pragma once

#include "core/engine/request.hpp"

namespace gridlight::path {

inline constexpr OptionSpec kScenarioOption{
    .name = "scenario", .type = OptionType::Text, .help = "The text of a Moving AI scenario file for this map"};

bool is_scenario(const Document& document);

// { queries: four numbers each, lengths, lines }. The places of its errors are in the scenario.
Task<Reply> read_scenario(Run& run);

}  // namespace gridlight::path
