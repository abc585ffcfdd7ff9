// Best-first search: always expand the frontier node of lowest priority. With cost + heuristic as the priority it is
// A*; with no heuristic, Dijkstra's algorithm; with no cost, greedy search. See problem.hpp for what it is given.
#pragma once

#include <bit>

#include "core/search/heap.hpp"
#include "core/search/problem.hpp"
#include "core/trace/listener.hpp"

namespace gridlight {

// Among equal priorities. NearestGoal prefers the lowest heuristic, and of those the last in.
enum class Ties : uint8_t { NearestGoal, FirstIn, LastIn };

struct Priority {
  bool counts_cost = true;
  Ties ties = Ties::NearestGoal;
  // A lone start comes out first whatever its priority, so only a queue of buckets needs to be told the true one.
  uint64_t of_start = 0;
};

// An entry of the queue. No two are equal, so every correct queue gives them out in the same order.
template <class Cost>
struct Waiting {
  Cost priority;
  uint64_t tie;
  NodeId id;

  [[gnu::always_inline]] bool operator<(const Waiting& other) const {
    return (priority < other.priority) | ((priority == other.priority) & (tie < other.tie));
  }
};

// One copy serves every search that has this type of queue.
[[gnu::noinline]] bool push_start(auto& queue, const auto& entry) { return queue.push(entry); }

// A closed node is never reopened: with a consistent heuristic its cost is final.
template <class Problem, class Nodes, class Listener, class Queue = Heap<Waiting<typename Problem::Cost>>>
class BestFirst {
 public:
  using State = Problem::State;
  using Cost = Problem::Cost;

  // `room` is the memory budget; or, where Queue is a reference, an empty queue that outlives the search.
  BestFirst(const Problem& problem, Nodes& nodes, auto& room, Listener listener, Priority priority = {})
      : problem_(problem), nodes_(nodes), queue_(room), listener_(listener), priority_(priority) {
    // Checked here, since a problem may hold its own search, and is then incomplete where the class is named.
    static_assert(InformedProblem<Problem> && NodeStore<Nodes, Problem>);
    add_start(problem_.start());
  }

  // Before the first expansion: the search is from the nearest of its starts.
  [[gnu::noinline]] void add_start(const State& state) { reach<true>(state, 0, kNoNode); }

  Progress advance(int expansions) {
    while (expansions > 0 && !out_of_memory_) {
      if (queue_.empty()) return Progress::Exhausted;
      const NodeId id = queue_.pop().id;
      if (nodes_[id].closed) continue;  // An entry that a cheaper one overtook.
      if (expand(id)) return Progress::Found;
      --expansions;
    }
    return out_of_memory_ ? Progress::OutOfMemory : Progress::Running;
  }

  // The node expanded last: the goal, once it is found.
  NodeId current() const { return current_; }
  const SearchCounts& counts() const { return counts_; }

 private:
  [[gnu::always_inline]] bool expand(NodeId id) {
    nodes_[id].closed = true;
    current_ = id;
    ++counts_.expanded;
    report(kTake, id);
    const State state = nodes_.state(id);
    if (problem_.is_goal(state)) {
      report(kFound, id);
      return true;
    }
    const Cost cost = nodes_[id].cost;
    const NodeId parent = nodes_[id].parent;
    // A move may start at the parent instead, and leave this node out, as a line of sight does in Theta*.
    problem_.successors(state, nodes_.state(parent),
                        [&](const State& next, Cost step, bool from_parent = false) __attribute__((always_inline)) {
                          reach<false>(next, (from_parent ? nodes_[parent].cost : cost) + step,
                                       from_parent ? parent : id);
                        });
    return false;
  }

  template <bool kIsStart>
  [[gnu::always_inline]] void reach(const State& state, Cost cost, NodeId parent) {
    const auto [id, fresh] = nodes_.find_or_add(state);
    if (id == kNoNode) {
      out_of_memory_ = true;
      return;
    }
    auto& node = nodes_[id];
    if (!fresh && (node.closed || node.cost <= cost)) return;
    node.cost = cost;
    node.parent = kIsStart ? id : parent;
    node.closed = false;
    counts_.reached += fresh ? 1 : 0;

    const Cost estimate = kIsStart ? static_cast<Cost>(priority_.of_start) : problem_.estimate(state);
    // Positive floats order as their bits do.
    const auto nearness = std::bit_cast<uint32_t>(static_cast<float>(static_cast<int64_t>(estimate)));
    ++pushes_;
    const Waiting<Cost> entry{.priority = priority_.counts_cost ? cost + estimate : estimate,
                              .tie = uint64_t{priority_.ties == Ties::NearestGoal ? nearness : 0} << 32 |
                                     (priority_.ties == Ties::FirstIn ? pushes_ : ~pushes_),
                              .id = id};
    out_of_memory_ |= !(kIsStart ? push_start(queue_, entry) : queue_.push(entry));
    report(kIsStart ? kStart : fresh ? kReach : kImprove, id);
  }

  [[gnu::always_inline]] void report(EventType type, NodeId id) {
    if constexpr (Listener::kListening) {
      if (!is_deaf(listener_)) tell(type, id);
    }
  }

  [[gnu::noinline]] void tell(EventType type, NodeId id) {
    const State state = nodes_.state(id);
    Event event = event_of(type, id, nodes_[id], problem_, counts_);
    event.estimate = problem_.shown(problem_.estimate(state));
    problem_.trace(listener_, event, state);
  }

  const Problem& problem_;
  Nodes& nodes_;
  Queue queue_;
  Listener listener_;
  Priority priority_;
  SearchCounts counts_;
  NodeId current_ = kNoNode;
  uint32_t pushes_ = 0;
  bool out_of_memory_ = false;
};

}  // namespace gridlight
