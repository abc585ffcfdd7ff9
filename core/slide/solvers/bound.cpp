#include "core/slide/solvers/bound.hpp"

#include "core/slide/packing.hpp"

namespace gridlight::slide {
namespace {

constexpr int kMaxCacheBits = 17;
constexpr uint32_t kCachedNever = 0xFFFF;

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
    bits_ = bits_per_cell(board_);
    const int placement_bits = board_.foxes * bits_;
    shift_ = 64 - std::min(placement_bits + 1, kMaxCacheBits);
    if (!distances_.assign(targets() * area, kNever)) return false;
    // It only saves time, so it leaves most of the budget to the search, and can do without.
    const uint64_t slots = uint64_t{1} << (64 - shift_);
    if (board_.foxes > 1 && placement_bits <= 48 && slots * 64 <= memory_.available())
      static_cast<void>(cache_.assign_zeros(slots));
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

// Never 0, which marks a free slot, since two foxes are never in one cell.
uint64_t Bound::placement_of(const Pawns& pawns) const {
  uint64_t placement = 0;
  for (int fox = board_.foxes - 1; fox >= 0; --fox) placement = placement << bits_ | pawns[fox];
  return placement;
}

uint32_t Bound::cached_pairing(uint64_t placement, const Pawns& pawns) {
  if (cache_.empty()) return cheapest_pairing(pawns);
  uint64_t& slot = cache_[WordHash{}(placement) >> shift_];
  if (slot >> 16 != placement) {
    const uint32_t bound = cheapest_pairing(pawns);
    slot = placement << 16 | (bound == kNever ? kCachedNever : std::min(bound, kCachedNever - 1));
  }
  const uint32_t bound = slot & 0xFFFF;
  return bound == kCachedNever ? kNever : bound;
}

uint32_t Bound::of(const Pawns& pawns) { return cached_pairing(placement_of(pawns), pawns); }

BySide Bound::after_pairing(const Pawns& pawns, int pawn, BySide landings) {
  const uint64_t placement = placement_of(pawns);
  if (pawn >= board_.foxes) return BySide{} + cached_pairing(placement, pawns);
  std::array<uint32_t, kSides> bounds{};
  Pawns next = pawns;
  for (int side = 0; side < kSides; ++side) {
    next[pawn] = landings[side];
    const uint64_t change = next[pawn] ^ pawns[pawn];
    if (change != 0) bounds[side] = cached_pairing(placement ^ change << (pawn * bits_ & 63), next);
  }
  return std::bit_cast<BySide>(bounds);
}

// The Hungarian method. Rows are the fewer of foxes and goals, and each in turn gets a column along a cheapest
// alternating path; cost - row price - column price is never negative, and is 0 for every pair made. Column 0 is
// where the new row starts from.
[[gnu::noinline]] uint32_t Bound::cheapest_pairing(const Pawns& pawns) const {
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
      total += rise;
      if (total >= kNever) return kNever;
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
