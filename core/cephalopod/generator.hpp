// Random games, for testing a solver.
#pragma once

#include "core/cephalopod/board.hpp"
#include "core/engine/request.hpp"

namespace gridlight::cephalopod {

inline constexpr OptionSpec kDice{.name = "dice",
                                  .type = OptionType::Integer,
                                  .help = "How many dice are on the board; drawn from the seed if left out",
                                  .most = kCells};

// { text }, with its answer in a comment.
Task<Reply> generate(Run& run);

}  // namespace gridlight::cephalopod
