// The high level of conflict-based search (Sharon and others, 2015): best-first search over sets of constraints. A node
// has a path for each agent. Expanding it picks a conflict, and makes a child for each way to forbid that.
#pragma once

#include "core/agents/algorithms/cbs/low_level.hpp"

namespace gridlight::agents {

class ConstraintTree {
 public:
  ConstraintTree(Context& context, Instance& instance);

  // Plans every agent as if it were alone.
  Task<Progress> plant();
  // Expands one node.
  Task<Progress> advance();
  // Once a node without conflicts is found. False if memory runs out.
  bool write_plan(Plan& plan) const;

 private:
  // A stretch of one of the pools.
  struct Range {
    uint32_t first = 0;
    uint32_t size = 0;
  };

  struct Node {
    int32_t parent = -1;
    Constraint constraint;  // What it adds to its parent's.
    int32_t cost = 0;
    int32_t bound = 0;  // No plan below it costs less.
    Range conflicts;    // One for each pair of agents that collide.
  };

  // A node that is not in the tree yet.
  struct Draft {
    Node node;
    std::vector<Range> paths;
    std::vector<int32_t> replanned;
  };

  struct Waiting {
    int32_t bound;
    uint32_t conflicts;
    int32_t node;

    bool operator<(const Waiting& other) const {
      if (bound != other.bound) return bound < other.bound;
      return conflicts != other.conflicts ? conflicts < other.conflicts : node > other.node;
    }
  };

  MarkedPath path_in(Range range) const { return MarkedPath({&words_[range.first], range.size}); }
  std::span<Range> paths_of(int32_t node) { return {&paths_[size_t{1} * node * size_], size_t{1} * size_}; }
  std::span<const Conflict> conflicts_of(const Node& node) const {
    return {conflicts_.data() + node.conflicts.first, node.conflicts.size};
  }

  void select(int32_t agent, const Node& node);
  Task<bool> replan(Draft& draft, int32_t agent);
  Task<bool> find_conflicts(Draft& draft);
  Task<bool> branch(int32_t parent, Constraint constraint, Draft& draft);
  Task<bool> widen_to_corridor(int32_t index, Conflict conflict, std::array<Constraint, 2>& constraints);
  void add(const Draft& draft);
  void bypass(int32_t index, const Draft& draft);
  void record(int32_t type, int32_t index, const Draft& draft);
  void record_conflict(int32_t index, const Conflict& conflict);

  Context& context_;
  Instance& instance_;
  Meter& meter_;
  int32_t size_;
  LowLevel low_level_;
  Buffer<Node> nodes_;
  Buffer<Range> paths_;  // For each node, every agent's.
  Buffer<int32_t> words_;
  Buffer<Conflict> conflicts_;
  Heap<Waiting> frontier_;
  std::array<Draft, 2> drafts_;
  int32_t found_ = 0;
};

}  // namespace gridlight::agents
