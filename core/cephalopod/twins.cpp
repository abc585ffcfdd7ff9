#include "core/cephalopod/twins.hpp"

namespace gridlight::cephalopod {

Board turned(Board board, Turn turn) {
  Board twin = 0;
  for (int cell = 0; cell < kCells; ++cell) twin |= die_on(turned_cell(cell, turn), die_at(board, cell));
  return twin;
}

Turn canonical_turn(Board board) { return canonical(TwinTable::shared().twins(board)).turn(); }

TwinTable::TwinTable() : twins_{}, hashes_{}, shuffles_{} {
  for (Turn turn = 0; turn < kTurns; ++turn) {
    twins_[0][0].set(turn, turn);
    // The four bytes of the lane that this turn's number comes from.
    for (Turn first = 0; first < kTurns; ++first) {
      shuffles_[first][turn & 3] = 0x03020100 + 0x04040404 * (combined(first, turn) & 3);
    }
  }
  for (int cell = 0; cell < kCells; ++cell) {
    Eight pip_twins{};
    Eight pip_hashes{};
    for (Turn turn = 0; turn < kTurns; ++turn) {
      const Board pip = die_on(turned_cell(cell, turn), 1);
      pip_twins.set(turn, pip << 3);
      pip_hashes.set(turn, hash_of(pip));
    }
    // Each row whose last die is on this cell is an earlier row with one more pip there.
    const int row = cell / 3;
    const Board pip = die_on(cell % 3, 1);
    for (Board dice = pip; dice < 8 * pip; ++dice) {
      twins_[row][dice] = twins_[row][dice - pip] + pip_twins;
      hashes_[row][dice] = hashes_[row][dice - pip] + pip_hashes;
    }
  }
}

}  // namespace gridlight::cephalopod
