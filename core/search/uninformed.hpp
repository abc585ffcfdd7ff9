// Breadth-first and depth-first search. They differ only in which end of the frontier gives the next node. A state is
// put on the frontier once, by the first move that reaches it, unless there is a limit on cost. See problem.hpp for
// what they are given.
#pragma once

#include <optional>

#include "core/memory/buffer.hpp"
#include "core/search/problem.hpp"
#include "core/trace/listener.hpp"

namespace gridlight {

enum class Frontier : uint8_t {
  Queue,  // Breadth first: the fewest moves.
  Stack,  // Depth first: any path.
};

template <class Problem, class Nodes, class Listener>
class Uninformed {
 public:
  using State = Problem::State;
  using Cost = Problem::Cost;

  Uninformed(const Problem& problem, Nodes& nodes, MemoryBudget& memory, Listener listener, Frontier frontier)
      : problem_(problem), nodes_(nodes), waiting_(memory), listener_(listener), frontier_(frontier) {
    // Checked here, since a problem may hold its own search, and is then incomplete where the class is named.
    static_assert(SearchProblem<Problem> && NodeStore<Nodes, Problem>);
    reach(problem_.start(), 0, kNoNode);
  }

  // Expands no node that has cost this much. So that no path within the limit is missed, a node goes back on the
  // frontier when a cheaper path to it is found.
  void limit_cost(Cost most) { most_ = most; }
  // Whether that limit has kept a node from being expanded.
  bool cut_short() const { return cut_short_; }

  Progress advance(int expansions) {
    for (; expansions > 0 && !out_of_memory_; --expansions) {
      if (head_ == waiting_.size()) return Progress::Exhausted;
      const NodeId id = current_ = frontier_ == Frontier::Queue ? waiting_[head_++] : waiting_.pop();
      nodes_[id].closed = true;
      ++counts_.expanded;
      report(kTake, id);
      const State state = nodes_.state(id);
      if (problem_.is_goal(state)) {
        report(kFound, id);
        return Progress::Found;
      }
      const Cost cost = nodes_[id].cost;
      if (most_ && cost >= *most_) {
        cut_short_ = true;
        continue;
      }
      problem_.successors(state, nodes_.state(nodes_[id].parent),
                          [&](const State& next, Cost step) { reach(next, cost + step, id); });
    }
    return out_of_memory_ ? Progress::OutOfMemory : Progress::Running;
  }

  // The node expanded last: the goal, once it is found.
  NodeId current() const { return current_; }
  const SearchCounts& counts() const { return counts_; }

 private:
  void reach(const State& state, Cost cost, NodeId parent) {
    const auto [id, fresh] = nodes_.find_or_add(state);
    if (id != kNoNode && !fresh && !(most_ && cost < nodes_[id].cost)) return;
    const bool joins = id != kNoNode && (fresh || nodes_[id].closed);
    if (id == kNoNode || (joins && !waiting_.push(id))) {
      out_of_memory_ = true;
      return;
    }
    Node<Cost>& node = nodes_[id];
    node.cost = cost;
    node.parent = parent == kNoNode ? id : parent;
    node.closed = false;
    counts_.reached += joins ? 1 : 0;
    report(parent == kNoNode ? kStart : fresh ? kReach : kImprove, id);
  }

  void report(EventType type, NodeId id) {
    if constexpr (Listener::kListening) {
      if (is_deaf(listener_)) return;
      problem_.trace(listener_, event_of(type, id, nodes_[id], problem_, counts_), nodes_.state(id));
    }
  }

  const Problem& problem_;
  Nodes& nodes_;
  Buffer<NodeId> waiting_;
  size_t head_ = 0;
  Listener listener_;
  Frontier frontier_;
  SearchCounts counts_;
  NodeId current_ = kNoNode;
  std::optional<Cost> most_;
  bool cut_short_ = false;
  bool out_of_memory_ = false;
};

}  // namespace gridlight
