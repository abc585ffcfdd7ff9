// A frontier search under the true rules that is told which state to expand next.
#pragma once

#include "core/judge/method.hpp"
#include "core/judge/state_space.hpp"
#include "core/search/hashed_nodes.hpp"
#include "core/search/heap.hpp"

namespace gridlight::judge {

// Programs add costs up in floating point, and in their own order.
constexpr bool is_less(double a, double b) { return a < b - 1e-6 * (1 + (b < 0 ? -b : b)); }
// A cost may be written to two decimals.
constexpr bool is_about(double a, double b) { return a - b <= 0.0051 && b - a <= 0.0051; }

class Follower {
 public:
  struct Facts {
    double cost;
    double first_cost;  // When it joined the frontier.
    double estimate;
    int32_t depth;
    int32_t reached_at;  // The step that gave it `cost`.
    bool was_improved;   // A cheaper path was found after its expansion, so expanding it again is optional.
  };

  // The start is node 0.
  Follower(const StateSpace& rules, const Method& by, MemoryBudget& memory, EventListener* listener);

  // kNoNode if it has not been reached.
  NodeId find(State state) { return nodes_.find(state); }
  // A frontier state with the best priority; kNoNode if the frontier is empty.
  NodeId next_expected();
  // The goal on the frontier with the best priority, or kNoNode.
  NodeId goal() const { return goal_; }
  // A goal has no moves: the search ends there.
  void expand(NodeId id, int32_t step);

  double priority(NodeId id);
  bool precedes(NodeId a, NodeId b) { return is_less(priority(a), priority(b)); }

  Facts& facts(NodeId id) { return nodes_[id].cost; }
  bool is_closed(NodeId id) { return nodes_[id].closed; }
  NodeId parent(NodeId id) { return nodes_[id].parent; }
  State state(NodeId id) const { return nodes_.state(id); }
  std::vector<State> path_to(NodeId id) { return states_leading_to(nodes_, id); }

  const StateSpace& space;
  const Method& method;
  SearchCounts counts;
  int64_t events = 0;
  Numbers per_depth;  // The states first reached at each number of moves.
  bool met_most_moves = false;
  bool out_of_memory = false;

 private:
  struct Entry {
    double priority;
    NodeId id;

    bool operator<(const Entry& other) const {
      return priority < other.priority || (priority == other.priority && id < other.id);
    }
  };

  // Whether the method's mistake loses this move.
  bool skips_move(State to, NodeId from);
  void reach(const StateSpace::Move& move, NodeId from, int32_t step);
  void report(EventType type, NodeId id);

  EventListener* listener_;
  HashedNodes<State, Facts> nodes_;
  HashedNodes<uint64_t, bool> cells_;  // For the mistake of remembering only cells.
  Heap<Entry> queue_;
  NodeId goal_ = kNoNode;
  int32_t frontier_size_ = 0;
};

}  // namespace gridlight::judge
