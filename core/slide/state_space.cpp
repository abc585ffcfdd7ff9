#include "core/slide/state_space.hpp"

#include <algorithm>

#include "core/slide/lanes.hpp"

namespace gridlight::slide {
namespace {

class BoardSpace final : public judge::StateSpace {
 public:
  explicit BoardSpace(const Board& board) : board_(board), lanes_(board) { spelt_in_pairs = true; }

  Pawns start() override { return board_.start; }
  bool is_goal(const Pawns& pawns) override { return board_.is_solved(pawns); }

  double estimate(const Pawns& pawns) override {
    const auto is_home = [&](Cell cell) { return board_.tiles[cell] == Tile::Goal; };
    const auto home = std::count_if(pawns.begin(), pawns.begin() + board_.foxes, is_home);
    return std::min(board_.foxes, board_.goals) - static_cast<int>(home);
  }

  std::vector<Move> moves_from(const Pawns& pawns) override {
    std::vector<Move> moves;
    for (int pawn = 0; pawn < board_.pawns; ++pawn) {
      const BySide landings = lanes_.landings(pawns, board_.pawns, pawn);
      for (int side = 0; side < kSides; ++side) {
        if (landings[side] == pawns[pawn]) continue;
        moves.push_back({pawns, 1});
        board_.relocate(moves.back().to, pawn, landings[side]);
      }
    }
    return moves;
  }

  judge::Numbers spell(const Pawns& pawns) override {
    judge::Numbers numbers;
    for (int pawn = 0; pawn < board_.pawns; ++pawn) {
      const Point cell = board_.extent.point(pawns[pawn]);
      numbers.insert(numbers.end(), {cell.x, cell.y});
    }
    return numbers;
  }

  std::expected<Pawns, std::string> parse(std::span<const int32_t> numbers) override {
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
    return pawns;
  }

  Point cell_of(const Pawns& pawns, const Pawns& parent) override {
    return board_.extent.point(pawns == parent ? pawns[0] : board_.move_between(parent, pawns).to);
  }

  // As monitor.hpp describes.
  void trace(EventListener& listener, Event event, const Pawns& pawns, const Pawns& parent) override {
    if (event.type == kReach || event.type == kImprove) {
      const CellMove move = board_.move_between(parent, pawns);
      event.cell = move.to;
      event.detail = move.from;
      return listener.record(event);
    }
    event.cell = pawns[0];
    listener.record(event, judge::Numbers(pawns.begin(), pawns.begin() + board_.pawns));
  }

 private:
  const Board& board_;
  Lanes lanes_;
};

}  // namespace

std::unique_ptr<judge::StateSpace> make_state_space(const Board& board) { return std::make_unique<BoardSpace>(board); }

}  // namespace gridlight::slide
