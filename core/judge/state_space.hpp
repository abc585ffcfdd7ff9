// A problem whose states people can write down, as a few whole numbers. A kind that has one can hand out its moves,
// and have a search judged.
#pragma once

#include <expected>
#include <optional>
#include <string>

#include "core/grid/point.hpp"
#include "core/search/any_problem.hpp"

namespace gridlight::judge {

using State = AnyProblem::State;
using Numbers = std::vector<int32_t>;

enum class Bound : uint8_t {
  Consistent,  // So A* is guaranteed to find a shortest path.
  Inflated,    // It overestimates on purpose.
  Unknown,     // Written by a user.
};

// Which of a state's numbers are a column and a row.
enum class Cells : uint8_t { None, First, All };

class StateSpace : public AnyProblem {
 public:
  // Every state has as many numbers as the start.
  virtual Numbers spell(State state) const = 0;
  // The error goes after the state's name: "is a wall".
  virtual std::expected<State, std::string> parse(std::span<const int32_t> numbers) const = 0;
  // For two states that a program may take to be a move apart: "cuts the corner of a wall". Else empty.
  virtual std::string why_no_move(State /*from*/, State /*to*/) const { return {}; }

  // Where on the board to mark a state, if anywhere. The start is its own parent.
  virtual std::optional<Point> cell_of(State state, State /*parent*/) const { return cell_in(spell(state)); }
  // The same, for numbers that may spell no state.
  std::optional<Point> cell_in(std::span<const int32_t> numbers) const {
    return cells == Cells::None ? std::nullopt : std::optional(Point{numbers[0], numbers[1]});
  }

  // The heuristic, in the units shown to users.
  double heuristic(State state) const {
    if (own_estimates.empty()) return length_of(estimate(state));
    const Numbers numbers = spell(state);
    return own_estimates[own_extent.index({numbers[0], numbers[1]})];
  }

  size_t arity() const { return spell(start()).size(); }

  // Swaps rows and columns in every state of a list.
  void transpose(std::span<int32_t> states) const {
    const size_t stride = cells == Cells::All ? 2 : arity();
    for (size_t i = 0; cells != Cells::None && i + 1 < states.size(); i += stride) std::swap(states[i], states[i + 1]);
  }

  Cells cells = Cells::None;
  const char* rest_of_state = "";  // What follows a first cell: "minute".
  bool row_first = false;          // How the judge's sentences write a cell.
  bool has_equal_steps = false;
  bool has_own_rules = true;  // The puzzle leaves no choice of how to move.
  int32_t most_moves = INT32_MAX;
  Bound bound = Bound::Consistent;
  // A user's own heuristic, for each cell of a space whose states begin with one; or empty.
  std::vector<double> own_estimates;
  Extent own_extent{};
};

}  // namespace gridlight::judge
