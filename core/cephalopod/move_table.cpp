#include "core/cephalopod/move_table.hpp"

namespace gridlight::cephalopod {
namespace {

constexpr bool has_a_seven(Board board) { return (board & board >> 1 & board >> 2 & 0111111111) != 0; }

Eight difference(const Eight& a, const Eight& b) { return {a.half[0] - b.half[0], a.half[1] - b.half[1]}; }

}  // namespace

MoveTable::MoveTable() : twins_changes_{}, hashes_changes_{}, moves_{}, cells_{}, links_{} {
  const TwinTable& table = TwinTable::shared();
  uint16_t spare = kCells * kNeighbourhoods;
  uint16_t move_count = 0;
  for (int cell = 0; cell < kCells; ++cell) {
    Board beside = 0;
    for (int other = 0; other < kCells; ++other) beside |= (cells_beside(cell) >> other & 1) * die_on(other, 7);
    const int centre = 3 * (cell < 7 ? cell : cell - 2);  // The last two have no die below, and borrow room from it.
    cells_[3 * cell] = {beside, 01001U << (20 - centre), static_cast<uint32_t>(cell * kNeighbourhoods)};

    // Neighbourhoods come in rising order, so a move is first seen where its captured dice stand alone.
    Board board = 0;
    do {
      Moves moves;
      if (!has_a_seven(board)) add_moves_at(board, cell, moves);
      Link* link = &links_[first_link(board, 3 * cell)];
      for (const Move& move : moves) {
        const Board captured = board & ~move.after;
        if (captured == board) {
          twins_changes_[move_count] = difference(table.twins(move.after), table.twins(board));
          hashes_changes_[move_count] = difference(table.hashes(move.after), table.hashes(board));
          moves_[move_count] = {move.after - board, move.cell, move.captured};
          link->move = 32 * move_count++ + (move.captured == 0 ? 0 : std::popcount(move.captured) - 2);
        } else {
          const Link* alone = &links_[first_link(captured, 3 * cell)];
          while (alone->next != 0) alone = &links_[alone->next];
          link->move = alone->move;  // The capture of every die is a cell's last move.
        }
        if (&move + 1 != moves.end()) link = &links_[link->next = spare++];
      }
      board = (board - beside) & beside;
    } while (board != 0);
  }
}

}  // namespace gridlight::cephalopod
