// A query as the shared searches see it: a way of moving and an estimate, each a policy of its own.
#pragma once

#include "core/path/geometry.hpp"
#include "core/search/problem.hpp"

namespace gridlight::path {

// A cell; or, where it matters how the cell was entered, the cell plus a multiple of the map's area.
using State = uint32_t;

// Calls visit(state, cost) for each move from a state. The second state is its parent; the start is its own.
template <class Movement>
concept MovementPolicy = requires(const Movement& movement, State state, void (*visit)(State, Cost)) {
  movement.for_each_move(state, state, visit);
};

// A bound on the cost from a state to the goal.
template <class Estimate>
concept EstimatePolicy = requires(const Estimate& estimate, State state) {
  { estimate(state) } -> std::same_as<Cost>;
};

template <MovementPolicy Movement, EstimatePolicy Estimate>
struct GridProblem {
  using State = path::State;
  using Cost = path::Cost;

  Movement movement;
  Estimate bound;
  State origin = 0;
  State target = kNoNode;

  State start() const { return origin; }
  bool is_goal(State state) const { return state == target; }
  Cost estimate(State state) const { return bound(state); }
  [[gnu::always_inline]] void successors(State state, State parent, auto visit) const {
    movement.for_each_move(state, parent, visit);
  }
};

}  // namespace gridlight::path
