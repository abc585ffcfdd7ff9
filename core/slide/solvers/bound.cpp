#include "core/slide/solvers/bound.hpp"

#include "core/slide/packing.hpp"

namespace gridlight::slide {
namespace {

constexpr int kRememberedBits = 14;

}  // namespace

// A walk back ends at a cell that is no farther, since that cell's own walk covers the rest of the line.
void spread_free_moves(const Board& board, std::vector<Cell>& queue, uint32_t* moves) {
  for (size_t head = 0; head < queue.size(); ++head) {
    const int stop = queue[head];
#pragma GCC unroll 1
    for (int side = 0; side < kSides; ++side) {
      for (int cell = stop; board.can_enter(cell, side);) {
        cell -= board.step(side);
        if (moves[cell] <= moves[stop]) break;
        if (moves[cell] == kNever) queue.push_back(cell);
        moves[cell] = moves[stop] + 1;
      }
    }
  }
}

bool Bound::measure(int target) {
  const int area = board_.extent.area();
  if (target == 0) {
    const bool remembers = board_.foxes > 1 && board_.foxes * bits_per_cell(board_) <= 64;
    if (!distances_.assign(targets() * area, kNever)) return false;
    if (remembers && !remembered_.assign_zeros(1 << kRememberedBits)) return false;
  }
  uint32_t* moves = &distances_[target * area];
  std::vector<Cell> queue;
  for (int cell = 0, goal = 0; cell < area; ++cell) {
    if (board_.tiles[cell] != Tile::Goal || (goal++ != target && targets() > 1)) continue;
    moves[cell] = 0;
    queue.push_back(cell);
  }
  spread_free_moves(board_, queue, moves);
  return true;
}

uint32_t Bound::of(const Pawns& pawns) {
  if (remembered_.empty()) return cheapest_pairing(pawns);
  uint64_t foxes = 0;  // Never 0 in the end, as two foxes are never in one cell.
  const int bits = bits_per_cell(board_);
  for (int fox = 0; fox < board_.foxes; ++fox) foxes = foxes << bits | pawns[fox];
  Remembered& known = remembered_[WordHash{}(foxes) >> (64 - kRememberedBits)];
  if (known.foxes != foxes) known = {foxes, cheapest_pairing(pawns)};
  return known.bound;
}

BySide Bound::after_pairing(const Pawns& pawns, int pawn, BySide landings) {
  if (pawn >= board_.foxes) return BySide{} + of(pawns);
  BySide bound{};
  Pawns next = pawns;
#pragma GCC unroll 1
  for (int side = 0; side < kSides; ++side) {
    next[pawn] = landings[side];
    if (next[pawn] != pawns[pawn]) bound[side] = of(next);
  }
  return bound;
}

// The Hungarian method. Rows are the fewer of foxes and goals, and each in turn gets a column along a cheapest
// alternating path; cost - row price - column price is never negative, and is 0 for every pair made. Column 0 is
// where the new row starts from.
uint32_t Bound::cheapest_pairing(const Pawns& pawns) const {
  const int area = board_.extent.area();
  if (board_.foxes == 1 || board_.goals > kMostPairedGoals) {
    uint32_t total = 0;
    for (int fox = 0; fox < board_.foxes; ++fox) total = std::min(total + distances_[pawns[fox]], kNever);
    return total;
  }
  const bool by_fox = board_.foxes <= board_.goals;
  const int rows = std::min(board_.foxes, board_.goals);
  const int columns = std::max(board_.foxes, board_.goals);
  using PerColumn = std::array<int32_t, kMostPairedGoals + 1>;
  PerColumn row_price{}, column_price{}, row_of{}, came_from{}, slack{};
  uint32_t total = 0;
  for (int row = 1; row <= rows; ++row) {
    std::array<bool, kMostPairedGoals + 1> used{};
    std::fill_n(slack.begin(), columns + 1, INT32_MAX);
    row_of[0] = row;
    int column = 0;
    while (row_of[column] != 0) {
      used[column] = true;
      const int from = row_of[column];
      int best = 0;
      for (int to = 1; to <= columns; ++to) {
        if (used[to]) continue;
        const auto moves =
            static_cast<int32_t>(distances_[((by_fox ? to : from) - 1) * area + pawns[(by_fox ? from : to) - 1]]);
        if (const int32_t cost = moves - row_price[from] - column_price[to]; cost < slack[to]) {
          slack[to] = cost;
          came_from[to] = column;
        }
        if (slack[to] < slack[best] || (slack[to] == slack[best] && row_of[to] == 0)) best = to;
      }
      const int32_t rise = slack[best];
      if ((total += rise) >= kNever) return kNever;
      for (int each = 0; each <= columns; ++each) {
        if (used[each]) row_price[row_of[each]] += rise;
        (used[each] ? column_price : slack)[each] -= rise;
      }
      column = best;
    }
    for (; column != 0; column = came_from[column]) row_of[column] = row_of[came_from[column]];
  }
  return total;
}

}  // namespace gridlight::slide
