// The puzzle: a board, and the maximum number of moves in a game.
#pragma once

#include "core/cephalopod/board.hpp"
#include "core/text/error.hpp"

namespace gridlight::cephalopod {

// Row by row: a die's pips, or 0 for an empty cell.
using Cells = std::array<int32_t, kCells>;

struct Game {
  Board board = 0;
  int64_t depth = 0;

  friend bool operator==(Game, Game) = default;

  // The depth, capped at the longest possible game from this board.
  constexpr int useful_depth() const {
    const int longest = is_full(board) ? 0 : kTopLevel - level_of(board);
    return depth < longest ? static_cast<int>(depth) : longest;
  }
};

Expected<Game> make_game(const Cells& cells, int64_t depth);
// Validates a Game that did not come from make_game().
Expected<void> check(Game game);

Cells cells_of(Board board);

}  // namespace gridlight::cephalopod
