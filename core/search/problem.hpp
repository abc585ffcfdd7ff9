// What the shared searches need to know about a puzzle, and what they have in common. any_problem.hpp has the same
// interface behind virtual calls.
#pragma once

#include <algorithm>
#include <concepts>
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

// States and costs are plain values. Costs are whole numbers, so that runs are the same everywhere. To be traced, it
// also has shown(Cost), a cost as people read it, and trace(listener, Event, State), which fills in the event's cell,
// detail and payload and records it.
template <class P>
concept SearchProblem =
    std::integral<typename P::Cost> &&
    requires(const P& problem, P::State state, void (*visit)(const typename P::State&, typename P::Cost)) {
      { problem.start() } -> std::convertible_to<typename P::State>;
      { problem.is_goal(state) } -> std::same_as<bool>;
      // Calls visit for each move. The second state is the parent; the start is its own.
      problem.successors(state, state, visit);
    };

// With a bound on the cost still to pay.
template <class P>
concept InformedProblem = SearchProblem<P> && requires(const P& problem, P::State state) {
  { problem.estimate(state) } -> std::convertible_to<typename P::Cost>;
};

template <class Nodes, class P>
concept NodeStore = requires(Nodes& nodes, P::State state, NodeId id) {
  { nodes.find_or_add(state) } -> std::same_as<Slot>;
  { nodes[id].cost } -> std::convertible_to<typename P::Cost>;
  { nodes.state(id) } -> std::convertible_to<typename P::State>;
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
