// A game move by move, for playing it and for tracing a wrong total to its source.
#pragma once

#include <vector>

#include "core/cephalopod/game.hpp"
#include "core/cephalopod/query.hpp"
#include "core/run/context.hpp"
#include "core/run/outcome.hpp"

namespace gridlight::cephalopod {

struct Play {
  Point cell;
  std::vector<Point> captured;
  Game after;
};

// The legal moves, row by row. This and simpler_games() take a game that check() accepts.
std::vector<Play> plays_of(Game game);

// Games one step simpler, the simplest first. Each has fewer moves, or as many and fewer dice, and none has no move.
std::vector<Game> simpler_games(Game game);

struct SharesResult : Outcome {
  std::vector<uint32_t> shares;  // For each of plays_of(): the answer of the game that follows it.
  Stats stats;                   // For the last count.
};

Task<Expected<void>> shares(Context& context, const Game& game, const Query& query, SharesResult& result);

}  // namespace gridlight::cephalopod
