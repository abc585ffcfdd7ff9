// Transit nodes (Bast, Funke, Sanders and Schultes, 2007) over a contraction hierarchy. Nearly every long path passes
// through its highest ranks, the core. With the costs between all of those in a table, and each node's few ways into
// the core in a list, such a path needs no search.
#pragma once

#include "core/path/hierarchies/upward_graph.hpp"
#include "core/path/model/box.hpp"
#include "core/path/model/result.hpp"
#include "core/run/context.hpp"

namespace gridlight::path {

class TransitNodes {
 public:
  using Node = UpwardGraph::Node;

  // A way into the core, which no other of the node's ways makes needless.
  struct Access {
    uint64_t cost : 42;
    uint64_t place : 12;  // In the core.
    uint64_t arc : 10;    // Which of the node's arcs it begins with.
  };

  // The graph outlives it.
  TransitNodes(MemoryBudget& memory, const UpwardGraph& graph)
      : graph_(graph), costs_(memory), lists_(memory), accesses_(memory), areas_(memory) {}

  // The most that build() takes for a graph with so many ranks.
  static uint64_t most_bytes(uint64_t ranks);
  // It leaves the core empty where one would not pay. False if the memory budget does not allow it.
  Task<bool> build(Context& context, const Geometry& geometry, Preparation& progress);

  bool is_empty() const { return size_ == 0; }
  // The first node of the core. If that is empty, it is beyond every node.
  Node first_node() const { return 2 * (graph_.states.size() - size_); }
  Node node_of(Access access, Node owner) const { return first_node() + 2 * access.place + owner % 2; }
  std::span<const Access> accesses_of(Node node) const {
    return {accesses_.data() + lists_[node + 1], accesses_.data() + lists_[node]};
  }
  // From one place in the core to each.
  const Cost* costs_from(size_t place) const { return costs_.data() + place * size_; }
  // It holds all that a search from the node can reach below the core.
  Box area_of(Node node) const { return areas_[node]; }

  // Adds the chains of the path from a node of one search to a node of the other, through an access of each.
  void add_chains(std::array<Node, 2> ends, std::array<Access, 2> accesses, std::vector<Chain>& chains) const;

 private:
  void fill_costs(size_t place);
  bool list_accesses(Node node, Point at);

  const UpwardGraph& graph_;
  size_t size_ = 0;
  Buffer<Cost> costs_;
  Buffer<uint32_t> lists_;  // By node, where its accesses end. They begin where those of the next node end.
  Buffer<Access> accesses_;
  Buffer<Box> areas_;
  // For list_accesses().
  std::vector<Access> candidates_;
  std::vector<uint16_t> candidate_at_;  // By place, from 1.
};

}  // namespace gridlight::path
