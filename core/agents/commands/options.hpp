#pragma once

#include "core/agents/model/result.hpp"
#include "core/map/commands/map_options.hpp"

namespace gridlight::agents {

inline constexpr OptionSpec kAgents{.name = "agents",
                                    .type = OptionType::Text,
                                    .label = "Agents",
                                    .help = "Starts and goals in place of the text's: 0,0>4,2 1,1>3,3"};
inline constexpr OptionSpec kGuards{
    .name = "guards",
    .type = OptionType::Text,
    .label = "Guards",
    .help = "Looping routes in place of the text's, with a cell for each step: 2,0 2,1 2,2 2,1; 5,5"};
inline constexpr OptionSpec kScenario{.name = "scenario",
                                      .type = OptionType::Text,
                                      .label = "Scenario",
                                      .help = "The text of a Moving AI scenario file, whose lines are the agents"};
inline constexpr OptionSpec kCount{.name = "count",
                                   .type = OptionType::Integer,
                                   .label = "Number of agents",
                                   .help = "How many agents to take, from the first; all if left out",
                                   .least = 1,
                                   .most = kMaxAgents};
inline constexpr OptionSpec kIterations{
    .name = "iterations",
    .type = OptionType::Integer,
    .label = "Iterations",
    .help = "How many groups LNS replans; if left out, as many as the time limit allows, or else 1000",
    .most = 1e12};
inline constexpr OptionSpec kPacked{.name = "packed",
                                    .type = OptionType::Flag,
                                    .label = "Packed paths",
                                    .help = "Give the plan as one typed array, `cells`, and leave `paths` empty",
                                    .fallback = "false"};

inline constexpr OptionSpec kRoute{.name = "route",
                                   .type = OptionType::Points,
                                   .label = "Route",
                                   .help = "The agent's cell at each time, from its start"};
inline constexpr OptionSpec kHint{.name = "hint",
                                  .type = OptionType::Flag,
                                  .label = "Hint",
                                  .help = "Also find the quickest path on from the last legal cell",
                                  .fallback = "false"};

inline constexpr OptionSpec kStyle{.name = "generator",
                                   .type = OptionType::Choice,
                                   .label = "Style",
                                   .help = "Random walls, cellular caves, rooms and corridors, a maze, or shelves",
                                   .fallback = "warehouse",
                                   .choices = "noise caves rooms maze warehouse",
                                   .choice_labels = "Random walls|Caves|Rooms and corridors|Maze|Warehouse"};
inline constexpr OptionSpec kWidth{.name = "width",
                                   .type = OptionType::Integer,
                                   .label = "Width",
                                   .help = "Columns",
                                   .fallback = "34",
                                   .least = 1,
                                   .most = 1024};
inline constexpr OptionSpec kHeight{.name = "height",
                                    .type = OptionType::Integer,
                                    .label = "Height",
                                    .help = "Rows",
                                    .fallback = "22",
                                    .least = 1,
                                    .most = 1024};
inline constexpr OptionSpec kDensity{.name = "density",
                                     .type = OptionType::Number,
                                     .label = "Share of walls",
                                     .help = "Noise and caves: the share of cells that start as walls",
                                     .fallback = "0.2",
                                     .most = 1};
inline constexpr OptionSpec kAgentCount{.name = "agentCount",
                                        .type = OptionType::Integer,
                                        .label = "Agents",
                                        .help = "How many agents",
                                        .fallback = "40",
                                        .least = 1,
                                        .most = kMaxAgents};
inline constexpr OptionSpec kGuardCount{.name = "guardCount",
                                        .type = OptionType::Integer,
                                        .label = "Guards",
                                        .help = "How many guards",
                                        .fallback = "0",
                                        .most = 1000};

}  // namespace gridlight::agents
