// Counting a game by the method that the options choose.
#pragma once

#include "core/cephalopod/method.hpp"
#include "core/engine/kind.hpp"

namespace gridlight::cephalopod {

inline constexpr AlgorithmInfo kAlgorithms[]{
    {"layers", "Keeps, for each depth, the number of ways to reach each board"},
    {"memo-dfs", "Goes depth first, remembering the sum of each board and moves left"},
    {"hybrid", "Layers for the first moves, then memo-dfs"},
    {"doubling", "Composes leaps of 1, 2, 4, 8... moves; far slower"},
    {"symmetric", "Expands each board once, for all its 8 twins and all its depths"},
};

inline constexpr OptionSpec kHash{.name = "hash",
                                  .type = OptionType::Choice,
                                  .help = "The tables' hash: one multiplication, or FNV-1a",
                                  .fallback = "multiply",
                                  .choices = "multiply fnv",
                                  .algorithms = "layers memo-dfs hybrid"};
inline constexpr OptionSpec kSumLastLayer{.name = "sumLastLayer",
                                          .type = OptionType::Flag,
                                          .help = "Add the last layer to the sum without storing it",
                                          .fallback = "true",
                                          .algorithms = "layers"};
inline constexpr OptionSpec kSymmetry{.name = "symmetry",
                                      .type = OptionType::Flag,
                                      .help = "Remember one board for all its 8 twins",
                                      .fallback = "false",
                                      .algorithms = "memo-dfs hybrid"};
inline constexpr OptionSpec kLayerMoves{.name = "layerMoves",
                                        .type = OptionType::Integer,
                                        .help = "The moves played in layers; half of them if left out",
                                        .most = kTopLevel,
                                        .algorithms = "hybrid"};
inline constexpr OptionSpec kCountGames{.name = "countGames",
                                        .type = OptionType::Flag,
                                        .help = "Also count the games exactly, and their distinct final boards",
                                        .fallback = "false"};

// Leaves the answer in the count's `sum`. False if memory ran out.
Task<bool> add_up(Run& run, Count& count);
Value stats_of(const Count& count);
Task<Reply> solve_game(Run& run, Game game);

}  // namespace gridlight::cephalopod
