// A query on a contraction hierarchy: one search climbs from the start and one from the goal, and the shortest path
// passes through the state at which their costs have the least sum.
#pragma once

#include "core/path/hierarchies/contraction_hierarchy.hpp"

namespace gridlight::path {

// Arcs lead only upward, so expanding nodes in order of rank settles each before it is expanded. That order needs no
// priority queue: the frontier is a set of bits.
class UpwardSearch {
 public:
  using Node = ContractionHierarchy::Node;

  explicit UpwardSearch(MemoryBudget& memory)
      : labels_(memory), frontier_(memory), summary_(memory), reached_(memory) {}

  // Forgets the last search. The hierarchy outlives this one.
  [[nodiscard]] bool begin(const ContractionHierarchy& hierarchy, EventListener* listener);
  // One start, and then the goals.
  void add_start(State state, bool is_goal);
  // Exhausted if the searches do not meet. Running means that the context's allowance is spent.
  Progress advance(Context& context);
  // Once found: adds the states from the goal back to the start.
  void unpack(std::vector<State>& states);

  // Where the cheapest path so far leaves the search from the start, with that path's cost.
  Event event_at_meeting(int32_t type) const;

  SearchCounts counts;

 private:
  static constexpr Cost kUnreached = ContractionHierarchy::kUnreached;

  struct Label {
    Cost cost = kUnreached;
    Node parent = 0;
    Chain chain = 0;
  };

  template <bool kIsHeard>
  Progress sweep(int limit);
  void add_to_frontier(Node node);
  bool is_stalled(Node node, Cost cost) const;
  void meet(Node node, Cost cost);
  bool cross_core();
  void report_accesses(Node node) const;
  Event event_at(int32_t type, Node node) const;

  const ContractionHierarchy* hierarchy_ = nullptr;
  EventListener* listener_ = nullptr;
  Buffer<Label> labels_;       // By node. Node 0 takes the writes of arcs that improve nothing.
  Buffer<uint64_t> frontier_;  // A bit for each node.
  Buffer<uint64_t> summary_;   // A bit for each word of the frontier that is not 0.
  Buffer<Node> reached_;
  size_t summary_place_ = 0;
  Cost best_ = kUnreached;
  // For each search, where the cheapest path so far leaves it. Those are one state, unless it goes on through the core.
  std::array<Node, 2> meeting_{};
  std::optional<std::array<TransitNodes::Access, 2>> accesses_;
  bool has_begun_ = false;
  std::vector<Chain> pending_;  // To be unpacked, the last first.
};

}  // namespace gridlight::path
