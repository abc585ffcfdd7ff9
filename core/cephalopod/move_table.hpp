// Every possible move, indexed by an empty cell and the dice beside it. It is the same for all boards.
#pragma once

#include "core/cephalopod/twins.hpp"

namespace gridlight::cephalopod {

class MoveTable {
 public:
  struct Link {
    uint16_t move;  // Its number times 32, which is its place among the changes, plus its extra levels.
    uint16_t next;  // The cell's next move; 0 after its last.

    int number() const { return move / 32; }
    // The move raises the level by one more than this.
    int extra_levels() const { return move % 32; }
  };

  // Inline, so that a loop knows its address and spends no register on it.
  static const MoveTable& shared() {
    static const MoveTable kTable;
    return kTable;
  }

  // Calls `visit(link)` for each move of the board.
  template <class Visitor>
  void for_each_move(Board board, Visitor visit) const {
    for (uint32_t rest = empty_cells(board); rest != 0; rest &= rest - 1) {
      const int shift = std::countr_zero(rest);
      Link link = links_[first_link(board, shift)];
      visit(link);
      while (link.next != 0) [[unlikely]] {
        visit(link = links_[link.next]);
      }
    }
  }

  // `shift` is three times the cell.
  Link first_move(Board board, int shift) const { return links_[first_link(board, shift)]; }
  Link next_move(Link link) const { return links_[link.next]; }

  Move play(Board board, Link link) const {
    Move move = moves_[link.number()];
    move.after += board;
    return move;
  }

  // What the move adds to the board's twins, and to their hashes.
  const Eight& twins_change(Link link) const { return twins_changes_[link.number()]; }
  const Eight& hashes_change(Link link) const { return hashes_changes_[link.number()]; }

 private:
  static constexpr int kNeighbourhoods = 1 << 12;
  // A corner has 16 different moves, a side 66 and the centre 186.
  static constexpr int kMoveCount = 4 * 16 + 4 * 66 + 186;

  struct alignas(16) Cell {
    Board beside;
    uint32_t multiplier;
    uint32_t links;
  };

  MoveTable();

  // `shift` is three times the cell. The dice above, left, right and below lie six bits apart, and one
  // multiplication folds them into the top twelve.
  uint32_t first_link(Board board, int shift) const {
    const Cell& cell = cells_[shift];
    return cell.links + ((board & cell.beside) * cell.multiplier >> (32 - 12));
  }

  alignas(64) Eight twins_changes_[kMoveCount];
  Eight hashes_changes_[kMoveCount];
  Move moves_[kMoveCount];  // Each `after` is what the move adds to the board.
  Cell cells_[3 * kCells];
  Link links_[(kCells + 1) * kNeighbourhoods];  // The last part holds every move that is not its cell's first.
};

}  // namespace gridlight::cephalopod
