// What the shared searches need to know about a puzzle, and what they have in common.
//
// A problem has:
//   State, Cost                        plain values; costs are whole numbers, so that runs are the same everywhere
//   State start()
//   bool is_goal(State)
//   Cost estimate(State)               a lower bound on the cost still to pay (best-first only)
//   successors(State, State parent, visit)   calls visit(State, Cost) for each move; the start is its own parent
//   float shown(Cost)                  a cost as people read it
//   trace(listener, Event, State)      fills in the cell, detail and payload, and records the event
//
// A store of nodes (DenseNodes, HashedNodes) has:
//   Slot find_or_add(State)
//   Node<Cost>& operator[](NodeId)
//   State state(NodeId)
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/trace/event.hpp"

namespace gridlight {

using NodeId = uint32_t;
inline constexpr NodeId kNoNode = UINT32_MAX;

// How many expansions to ask of a search between two looks at the run's budget.
inline constexpr int kStretch = 1024;

enum class Progress : uint8_t { Running, Found, Exhausted, OutOfMemory };

template <class Cost>
struct Node {
  Cost cost;
  NodeId parent;  // The start is its own.
  bool closed;
};

struct Slot {
  NodeId id;  // kNoNode if there was no memory for it.
  bool fresh;
};

struct SearchCounts {
  int64_t expanded = 0;
  int64_t reached = 0;
};

template <class Problem>
Event event_of(EventType type, NodeId id, const Node<typename Problem::Cost>& node, const Problem& problem,
               const SearchCounts& counts) {
  return {.type = type,
          .node = static_cast<int32_t>(id),
          .parent = node.parent == id ? -1 : static_cast<int32_t>(node.parent),
          .cost = problem.shown(node.cost),
          .waiting = static_cast<int32_t>(counts.reached - counts.expanded)};
}

// The states from the start to `last`.
template <class Nodes>
auto states_leading_to(Nodes& nodes, NodeId last) {
  std::vector states{nodes.state(last)};
  for (NodeId id = last; nodes[id].parent != id;) states.push_back(nodes.state(id = nodes[id].parent));
  std::ranges::reverse(states);
  return states;
}

}  // namespace gridlight
