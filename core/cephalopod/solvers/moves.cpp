#include "core/cephalopod/move_table.hpp"

namespace gridlight::cephalopod {

Moves moves_of(Board board) {
  const MoveTable& table = MoveTable::shared();
  Moves moves;
  int count = 0;
  table.for_each_move(board, [&](MoveTable::Link link) { moves.items[count++] = table.play(board, link); });
  moves.count = count;
  return moves;
}

}  // namespace gridlight::cephalopod
