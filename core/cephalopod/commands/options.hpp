#pragma once

#include "core/cephalopod/text.hpp"
#include "core/engine/options.hpp"

namespace gridlight::cephalopod {

inline constexpr OptionSpec kDepth{.name = "depth",
                                   .type = OptionType::Integer,
                                   .label = "Depth",
                                   .help = "The maximum number of moves in a game",
                                   .most = kMaxDepth};
inline constexpr OptionSpec kHash{.name = "hash",
                                  .type = OptionType::Choice,
                                  .label = "Hash function",
                                  .help = "The hash function of the tables",
                                  .fallback = "multiply",
                                  .choices = "multiply fnv",
                                  .choice_labels = "One multiplication|FNV-1a"};
inline constexpr OptionSpec kSumLastLayer{.name = "sumLastLayer",
                                          .type = OptionType::Flag,
                                          .label = "Skip storing the last layer",
                                          .help = "Add the last layer to the sum without storing it",
                                          .fallback = "true"};
inline constexpr OptionSpec kSymmetry{.name = "symmetry",
                                      .type = OptionType::Flag,
                                      .label = "Use symmetry",
                                      .help = "Store one board for all 8 of its rotations and reflections",
                                      .fallback = "false"};
inline constexpr OptionSpec kLayerMoves{.name = "layerMoves",
                                        .type = OptionType::Integer,
                                        .label = "Breadth-first moves",
                                        .help = "How many moves are searched breadth-first; half by default",
                                        .most = kTopLevel};
inline constexpr OptionSpec kCountGames{.name = "countGames",
                                        .type = OptionType::Flag,
                                        .label = "Count the games",
                                        .help = "Also count the games exactly, and their distinct final boards",
                                        .fallback = "false"};
inline constexpr OptionSpec kShares{.name = "shares",
                                    .type = OptionType::Flag,
                                    .label = "Shares of the sum",
                                    .help = "Give each move's share of the sum",
                                    .fallback = "true"};
inline constexpr OptionSpec kDice{.name = "dice",
                                  .type = OptionType::Integer,
                                  .label = "Dice",
                                  .help = "How many dice are on the board; random by default",
                                  .most = kCells};

inline constexpr OptionSpec kOptions[]{kDepth, kHash, kSumLastLayer, kSymmetry, kLayerMoves, kCountGames};
inline constexpr OptionSpec kPlaysOptions[]{kShares};
inline constexpr OptionSpec kGenerateOptions[]{kSeed, kDice};

}  // namespace gridlight::cephalopod
