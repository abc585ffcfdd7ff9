// A tighter bound for a lone fox, which counts the moves of the monsters that it needs as stops.
//
// Call the fox alone, or the fox and one monster, a team. Either the team gets the fox home with no one else in the
// way, in exactly the moves that a search of that small game finds; or there is a last time when another monster
// stops one of the team. Until then all of them are allowed to stop wherever they like. The table holds the cheaper
// of the two for each place of the team and that last blocker, and the bound is its least entry over the monsters.
#pragma once

#include "core/run/context.hpp"
#include "core/slide/search.hpp"

namespace gridlight::slide {

template <class T>
BySide gather(const T* table, BySide at) {
  return BySide{table[at[0]], table[at[1]], table[at[2]], table[at[3]]};
}

struct BlockerTable {
  // Entries go no higher; it also bounds the passes that filling them takes.
  static constexpr uint8_t kCap = 60;

  explicit BlockerTable(MemoryBudget& memory) : moves(memory), alone(memory) {}

  BySide after(const Pawns& pawns, int count, int pawn, BySide landings) const {
    // With one monster followed, `row` is 0 and the teammate makes no difference.
    const uint8_t* with_fox = &moves[pawns[0] * slab];
    BySide least = BySide{} + kCap;
    uint32_t without_pawn = kCap;
    for (int mate = 1; mate < count; ++mate) {
      for (int blocker = mate + monsters - 1; blocker < (monsters == 1 ? mate + 1 : count); ++blocker) {
        const uint32_t pair = pawns[mate] * row + pawns[blocker];
        if (pawn == 0) {
          least = lesser(least, gather(&moves[pair], landings * slab));
        } else if (pawn == mate || pawn == blocker) {
          least = lesser(least, gather(with_fox + pawns[mate + blocker - pawn] * row, landings));
        } else {
          without_pawn = std::min<uint32_t>(without_pawn, with_fox[pair]);
        }
      }
    }
    return lesser(least, BySide{} + without_pawn);
  }

  Buffer<uint8_t> moves;  // At fox × slab + teammate × row + blocker. Teammate and blocker may be swapped.
  Buffer<uint8_t> alone;  // By cell: the moves of a fox that meets no monster.
  int monsters = 0;       // How many it follows: 1 or 2, once it is filled.
  uint32_t slab = 0;
  uint32_t row = 0;
};

// Has the search grown to where following one more monster will repay filling the table?
bool worth_sharpening(const Workspace& workspace, const BlockerTable& table);

// Leaves the table as it was if memory runs out.
Task<bool> sharpen(Context& context, Workspace& workspace, BlockerTable& table);

}  // namespace gridlight::slide
