// A board being played. Pawns keep the numbers that they have in its start.
#pragma once

#include <optional>
#include <utility>

#include "core/slide/lanes.hpp"

namespace gridlight::slide {

class Game {
 public:
  explicit Game(Board board) : board_(std::move(board)), lanes_(board_), pawns_(board_.start) {}

  const Board& board() const { return board_; }
  Point at(int pawn) const { return board_.extent.point(pawns_[pawn]); }
  // Where the pawn would stop; nothing if it cannot move that way.
  std::optional<Point> landing(int pawn, int side) const;
  bool solved() const { return board_.is_solved(pawns_); }

  // False, and nothing changes, if it is not a legal move.
  [[nodiscard]] bool play(Move move);
  // The board that starts where the pawns now stand. Solving it gives a hint.
  Board from_here() const;

 private:
  Board board_;
  Lanes lanes_;
  Pawns pawns_;
};

}  // namespace gridlight::slide
