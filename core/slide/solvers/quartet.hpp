// One fox and three monsters in a byte each, as in Ricochet Robots: all sixteen moves are made, packed and bounded side
// by side, with no branch. It gives what Lanes, FourBytes and BlockerTable give move by move.
#pragma once

#include "core/slide/solvers/blocker_table.hpp"

namespace gridlight::slide {

struct Quartet {
  // By pawn, then by side.
  std::array<uint32_t, 16> keys;
  U8x16 bounds;  // 255 where the pawn does not move.

  [[gnu::always_inline]] Quartet(uint32_t key, const Lanes& lanes, const BlockerTable& table) {
    Pawns pawns;
    for (int pawn = 0; pawn < 4; ++pawn) pawns[pawn] = key >> 8 * pawn & 255;
    const uint8_t* moves = table.moves.data();
    const uint32_t slab = table.slab;
    const uint32_t row = table.row;
    std::array<BySide, 4> least;
#pragma GCC unroll 4
    for (int pawn = 0; pawn < 4; ++pawn) {
      const BySide landings = lanes.landings(pawns, 4, pawn);
      const auto cells = [&](int each) { return each == pawn ? landings : BySide{} + pawns[each]; };
      const BySide a = cells(1), b = cells(2), c = cells(3);
      const BySide low = lesser(lesser(a, b), c), high = greater(greater(a, b), c);
      store_vector(&keys[4 * pawn], cells(0) | low << 8 | (a ^ b ^ c ^ low ^ high) << 16 | high << 24);

      // Each monster is the blocker of one pair, so a table that follows one monster is read correctly too.
      BySide bound = BySide{} + BlockerTable::kCap;
#pragma GCC unroll 3
      for (int blocker = 1; blocker < 4; ++blocker) {
        const int mate = blocker % 3 + 1;
        const uint8_t* with_fox = moves + pawns[0] * slab;
        if (pawn == 0) {
          bound = lesser(bound, gather(moves + pawns[mate] * row + pawns[blocker], landings * slab));
        } else if (pawn == blocker || (pawn == mate && row != 0)) {
          bound = lesser(bound, gather(with_fox + pawns[mate + blocker - pawn] * row, landings));
        } else {
          bound = lesser(bound, BySide{} + with_fox[pawns[mate] * row + pawns[blocker]]);
        }
      }
      least[pawn] = bound | std::bit_cast<BySide>(landings == uint32_t{pawns[pawn]});
    }
    bounds = even_bytes(even_bytes(least[0], least[1]), even_bytes(least[2], least[3]));
  }

  // The least of the bounds that are above `wanted`; 255 if there is none.
  uint32_t least_above(uint8_t wanted) const {
    U8x16 rest = bounds | std::bit_cast<U8x16>(bounds <= wanted);
    const auto halves = std::bit_cast<U64x2>(rest);
    rest = lesser(rest, std::bit_cast<U8x16>(U64x2{halves[1], halves[0]}));
    for (int bits = 32; bits >= 8; bits /= 2)
      rest = lesser(rest, std::bit_cast<U8x16>(std::bit_cast<U64x2>(rest) >> bits));
    return rest[0];
  }

 private:
  static U8x16 even_bytes(auto first, auto second) {
    return __builtin_shufflevector(std::bit_cast<U8x16>(first), std::bit_cast<U8x16>(second), 0, 2, 4, 6, 8, 10, 12, 14,
                                   16, 18, 20, 22, 24, 26, 28, 30);
  }
};

}  // namespace gridlight::slide
