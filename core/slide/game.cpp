#include "core/slide/game.hpp"

#include <algorithm>

namespace gridlight::slide {

std::optional<Point> Game::landing(int pawn, int side) const {
  const int cell = static_cast<int>(lanes_.landings(pawns_, board_.pawns, pawn)[side]);
  if (cell == pawns_[pawn]) return std::nullopt;
  return board_.extent.point(cell);
}

bool Game::play(Move move) {
  for (int pawn = 0; pawn < board_.pawns; ++pawn) {
    if (at(pawn) != move.from) continue;
    for (int side = 0; side < kSides; ++side) {
      if (landing(pawn, side) != move.to) continue;
      pawns_[pawn] = board_.extent.index(move.to);
      return true;
    }
  }
  return false;
}

Board Game::from_here() const {
  Board board = board_;
  // An insertion sort: the slots not yet filled hold a cell past every other.
  std::fill_n(board.start.begin(), board.pawns, UINT16_MAX);
  for (int pawn = 0; pawn < board.pawns; ++pawn) board.relocate(board.start, pawn, pawns_[pawn]);
  return board;
}

}  // namespace gridlight::slide
