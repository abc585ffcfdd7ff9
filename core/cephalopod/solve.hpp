// The sum of the boards that all games end on.
#pragma once

#include <vector>

#include "core/cephalopod/game.hpp"
#include "core/cephalopod/query.hpp"
#include "core/run/context.hpp"
#include "core/run/outcome.hpp"

namespace gridlight::cephalopod {

struct BoardsAtDepth {
  int depth;
  int32_t boards;  // Unfinished, and stored.
};

struct Solution {
  std::vector<BoardsAtDepth> depths;
  // With `count_games`: the number of games in decimal, since it can pass 64 bits, and the boards that they end on.
  std::string games;
  uint32_t final_boards = 0;
};

// The answer is the sum, modulo 2^30.
struct Result : Outcome {
  Solution solution;
  Stats stats;
};

Task<Expected<void>> solve(Context& context, const Game& game, const Query& query, Result& result);

}  // namespace gridlight::cephalopod
