#include "core/cephalopod/game.hpp"

namespace gridlight::cephalopod {

Expected<Game> make_game(const Cells& cells, int64_t depth) {
  if (depth < 0) return bad_input({}, concat({"a depth of ", depth}), "a whole number from 0");
  Game game{.depth = depth};
  for (int cell = 0; cell < kCells; ++cell) {
    if (cells[cell] < 0 || cells[cell] > kHighestDie) {
      return bad_input({}, concat({cells[cell], " at ", cell % 3, ",", cell / 3}),
                       "a die from 1 to 6, or 0 for an empty cell");
    }
    game.board |= die_on(cell, cells[cell]);
  }
  return game;
}

Expected<void> check(Game game) {
  auto remade = make_game(cells_of(game.board), game.depth);
  if (!remade) return failure(remade);
  if (*remade != game) return bad_input({}, "a board with more than 9 cells", "3 rows of 3");
  return {};
}

Cells cells_of(Board board) {
  Cells cells{};
  for (int cell = 0; cell < kCells; ++cell) cells[cell] = die_at(board, cell);
  return cells;
}

}  // namespace gridlight::cephalopod
