// A space as the shared searches take it, with the nodes that they have reached.
#pragma once

#include "core/puzzle/search.hpp"

namespace gridlight::puzzle {

struct Exploration {
  using State = puzzle::State;
  using Cost = puzzle::Cost;

  State start() const { return space.start(); }
  bool is_goal(State state) const { return space.is_goal_or_expand(state); }
  Cost estimate(State state) const { return is_informed ? space.estimate(state) : 0; }
  float shown(Cost cost) const { return space.shown(cost); }

  void successors(State state, State /*parent*/, auto visit) const {
    const Cost cost = reopens ? nodes[nodes.find(state)].cost : 0;
    for (const Space::Move& move : space.moves_from(state)) {
      if (reopens) reopen(move.to, cost + move.cost);
      visit(move.to, move.cost);
    }
  }

  void trace(auto tracer, Event event, State state) const {
    event.waiting += reopened;
    space.trace(tracer, event, state);
  }

  // A user's heuristic may be admissible and not consistent. A* then finds a cheaper path to a state that it has
  // expanded, and must expand it again.
  void reopen(State state, Cost cost) const {
    const NodeId id = nodes.find(state);
    if (id != kNoNode && cost < nodes[id].cost && std::exchange(nodes[id].closed, false)) ++reopened;
  }

  const Space& space;
  mutable Nodes<> nodes;
  bool is_informed = false;
  bool reopens = false;
  mutable int32_t reopened = 0;
};

}  // namespace gridlight::puzzle
