#include "core/slide/state_space.hpp"

#include <algorithm>

#include "core/search/state_table.hpp"
#include "core/slide/lanes.hpp"

namespace gridlight::slide {
namespace {

class BoardSpace final : public judge::StateSpace {
 public:
  BoardSpace(const Board& board, MemoryBudget& memory) : board_(board), lanes_(board), table_(memory) {
    cells = judge::Cells::All;
    has_equal_steps = true;
    number_of(board.start);
  }

  State start() const override { return 0; }
  bool is_goal(State state) const override { return board_.is_solved(pawns_of(state)); }
  bool ran_out_of_memory() const override { return table_.ran_out_of_memory(); }

  Cost estimate(State state) const override {
    const auto pawns = table_[state];
    const auto is_home = [&](Cell cell) { return board_.tiles[cell] == Tile::Goal; };
    const auto home = std::count_if(pawns.begin(), pawns.begin() + board_.foxes, is_home);
    return std::min(board_.foxes, board_.goals) - static_cast<int>(home);
  }

  void list_moves(State state, std::vector<Move>& moves) const override {
    const Pawns pawns = pawns_of(state);
    for (int pawn = 0; pawn < board_.pawns; ++pawn) {
      const BySide landings = lanes_.landings(pawns, board_.pawns, pawn);
      for (int side = 0; side < kSides; ++side) {
        if (landings[side] == pawns[pawn]) continue;
        Pawns after = pawns;
        board_.relocate(after, pawn, landings[side]);
        if (const NodeId to = number_of(after); to != kNoNode) moves.push_back({to, 1});
      }
    }
  }

  judge::Numbers spell(State state) const override {
    judge::Numbers numbers;
    numbers.reserve(2 * table_[state].size());
    for (const Cell pawn : table_[state]) {
      const Point cell = board_.extent.point(pawn);
      numbers.insert(numbers.end(), {cell.x, cell.y});
    }
    return numbers;
  }

  std::expected<State, std::string> parse(std::span<const int32_t> numbers) const override {
    // An insertion sort: the slots not yet filled hold a cell past every other.
    Pawns pawns = board_.start;
    std::fill_n(pawns.begin(), board_.pawns, UINT16_MAX);
    for (int pawn = 0; pawn < board_.pawns; ++pawn, numbers = numbers.subspan(2)) {
      const Point at{numbers[0], numbers[1]};
      if (!board_.extent.contains(at)) return std::unexpected("has a pawn outside the board");
      const auto cell = static_cast<Cell>(board_.extent.index(at));
      if (board_.tiles[cell] == Tile::Solid) return std::unexpected("has a pawn on a solid cell");
      if (std::count(pawns.begin(), pawns.begin() + pawn, cell) > 0)
        return std::unexpected("has two pawns on one cell");
      board_.relocate(pawns, pawn, cell);
    }
    if (const NodeId number = number_of(pawns); number != kNoNode) return number;
    return std::unexpected("does not fit in memory");
  }

  std::optional<Point> cell_of(State state, State parent) const override {
    const Pawns pawns = pawns_of(state);
    return board_.extent.point(state == parent ? pawns[0] : board_.move_between(pawns_of(parent), pawns).to);
  }

  // As monitor.hpp describes.
  void record(EventListener& listener, Event event, State state, State parent) const override {
    const Pawns pawns = pawns_of(state);
    if (event.type == kReach || event.type == kImprove) {
      const CellMove move = board_.move_between(pawns_of(parent), pawns);
      event.cell = move.to;
      event.detail = move.from;
      return listener.record(event);
    }
    event.cell = pawns[0];
    listener.record(event, judge::Numbers(pawns.begin(), pawns.begin() + board_.pawns));
  }

 private:
  NodeId number_of(const Pawns& pawns) const { return table_.number_of(std::span(pawns).first(board_.pawns)); }

  Pawns pawns_of(State state) const {
    Pawns pawns = board_.start;
    std::ranges::copy(table_[state], pawns.begin());
    return pawns;
  }

  const Board& board_;
  Lanes lanes_;
  mutable StateTable<Cell> table_;
};

}  // namespace

std::unique_ptr<judge::StateSpace> make_state_space(const Board& board, MemoryBudget& memory) {
  auto space = std::make_unique<BoardSpace>(board, memory);
  return space->ran_out_of_memory() ? nullptr : std::move(space);
}

}  // namespace gridlight::slide
