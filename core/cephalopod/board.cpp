#include "core/cephalopod/board.hpp"

namespace gridlight::cephalopod {

void add_moves_at(Board board, int cell, Moves& moves) {
  uint32_t dice = 0;
  for (uint32_t rest = cells_beside(cell); rest != 0; rest &= rest - 1) {
    const int beside = std::countr_zero(rest);
    const int pips = die_at(board, beside);
    dice |= uint32_t{pips > 0 && pips < kHighestDie} << beside;
  }
  const int before = moves.count;
  const auto add = [&](Board left, int pips, uint32_t captured) {
    moves.items[moves.count++] = {left | die_on(cell, pips), static_cast<uint16_t>(cell),
                                  static_cast<uint16_t>(captured)};
  };
  // Every subset of `dice`, in rising order.
  for (uint32_t set = -dice & dice; set != 0; set = (set - dice) & dice) {
    if ((set & (set - 1)) == 0) continue;
    Board left = board;
    int pips = 0;
    for (uint32_t rest = set; rest != 0; rest &= rest - 1) {
      pips += die_at(board, std::countr_zero(rest));
      left &= ~die_on(std::countr_zero(rest), 7);
    }
    if (pips <= kHighestDie) add(left, pips, set);
  }
  if (moves.count == before) add(board, 1, 0);
}

}  // namespace gridlight::cephalopod
