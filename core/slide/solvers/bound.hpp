// The heuristic: a lower bound on the remaining moves. It is 0 only when the puzzle is solved, and a move lowers it by
// at most one, so it is consistent.
//
// The plain bound lets a fox stop wherever it likes, and pairs foxes with goals at the least total of such moves. A
// lone fox may be given a BlockerTable as well.
#pragma once

#include "core/slide/search.hpp"
#include "core/slide/solvers/blocker_table.hpp"

namespace gridlight::slide {

class Bound {
 public:
  Bound(const Board& board, MemoryBudget& memory)
      : board_(board), memory_(memory), distances_(memory), cache_(memory), blockers_(memory) {}

  // The plain bound needs this many calls of measure(), each false if memory ran out.
  int targets() const { return board_.foxes > 1 && board_.goals <= kMostPairedGoals ? board_.goals : 1; }
  [[nodiscard]] bool measure(int target);
  int work_per_target() const { return board_.extent.area(); }

  BlockerTable& blockers() { return blockers_; }

  // The plain bound; kNever if the goals are out of reach.
  uint32_t of(const Pawns& pawns);

  // The bound after the pawn slides to each of `landings`; kNever where it does not move.
  BySide after(const Pawns& pawns, int count, int pawn, BySide landings) {
    BySide bound;
    if (board_.foxes > 1) {
      bound = after_pairing(pawns, pawn, landings);
    } else {
      bound = pawn == 0 ? gather(distances_.data(), landings) : BySide{} + distances_[pawns[0]];
      if (blockers_.monsters > 0) bound = greater(bound, blockers_.after(pawns, count, pawn, landings));
    }
    return landings == uint32_t{pawns[pawn]} ? BySide{} + kNever : bound;
  }

 private:
  // With more goals than this, each fox heads for the nearest, whether or not another does.
  static constexpr int kMostPairedGoals = 64;

  uint64_t placement_of(const Pawns& pawns) const;
  uint32_t cached_pairing(uint64_t placement, const Pawns& pawns);
  BySide after_pairing(const Pawns& pawns, int pawn, BySide landings);
  uint32_t cheapest_pairing(const Pawns& pawns) const;

  const Board& board_;
  MemoryBudget& memory_;
  Buffer<uint32_t> distances_;  // By target, then by cell.
  Buffer<uint64_t> cache_;      // Pairings worked out lately: the foxes' cells, above 16 bits of bound.
  int bits_ = 0;                // For a cell.
  int shift_ = 0;
  BlockerTable blockers_;
};

// Spreads `moves`, which is 0 at the cells in `queue` and kNever elsewhere, to every cell from which a pawn that may
// stop wherever it likes can get to one of them.
void spread_free_moves(const Board& board, std::vector<Cell>& queue, uint32_t* moves);

}  // namespace gridlight::slide
