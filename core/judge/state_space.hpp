// A puzzle as a reader's own search sees it: states that are spelt as a few whole numbers, and the true moves between
// them. A kind that has one can hand out its moves, and have a search judged.
#pragma once

#include <array>
#include <expected>
#include <span>
#include <string>
#include <vector>

#include "core/grid/point.hpp"
#include "core/trace/listener.hpp"

namespace gridlight::judge {

// Packed as its space likes. Equal words are the same state.
using State = std::array<uint16_t, 32>;
using Numbers = std::vector<int32_t>;

enum class Bound : uint8_t {
  Consistent,  // So A* is sure to find a cheapest path.
  Inflated,    // It overestimates on purpose.
  Unknown,     // A reader's own.
};

class StateSpace {
 public:
  struct Move {
    State to;
    double cost;
  };

  StateSpace() = default;
  StateSpace(const StateSpace&) = delete;
  StateSpace& operator=(const StateSpace&) = delete;
  virtual ~StateSpace() = default;

  virtual State start() = 0;
  virtual bool is_goal(const State& state) = 0;
  virtual double estimate(const State& state) = 0;
  virtual std::vector<Move> moves_from(const State& state) = 0;

  // Every state has as many numbers as the start. The first two are a column and a row.
  virtual Numbers spell(const State& state) = 0;
  // The error goes after the state's name: "is a wall".
  virtual std::expected<State, std::string> parse(std::span<const int32_t> numbers) = 0;
  // For two states that a program may take to be a move apart: "cuts the corner of a wall". Else empty.
  virtual std::string why_no_move(const State& /*from*/, const State& /*to*/) { return {}; }

  // Where on the board to mark a state. The start is its own parent.
  virtual Point cell_of(const State& state, const State& parent) = 0;
  // Fills in the event as the kind's own searches do, and records it.
  virtual void trace(EventListener& listener, Event event, const State& state, const State& parent) = 0;

  Bound bound = Bound::Consistent;
  bool spelt_in_pairs = false;  // A state is several cells.
};

}  // namespace gridlight::judge
