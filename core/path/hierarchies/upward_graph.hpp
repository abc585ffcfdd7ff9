// The graph of a contraction hierarchy (Geisberger, Sanders, Schultes and Delling, 2008). Every state has a rank, and
// shortcuts are added so that between any two states a shortest path first climbs in rank and then descends.
#pragma once

#include "core/memory/buffer.hpp"
#include "core/path/model/geometry.hpp"

namespace gridlight::path {

// The states that an arc passes through, with its head and without its tail. It is the head itself, plus kOneStep; or
// else a place in `UpwardGraph::chains`.
using Chain = uint32_t;
inline constexpr Chain kOneStep = 1U << 31;

struct UpwardGraph {
  // Twice a state's rank for the search from the start, and one more for the search from the goal. Ranks start at 1.
  using Node = uint32_t;

  // It leads to a node of the same search, with a higher rank.
  struct Arc {
    Cost cost;
    Node head;
    Chain chain;
  };

  static constexpr Cost kUnreached = Cost{1} << 62;
  // A chain's first word holds the rank of the state that it bypasses, and below that a count. So many states follow,
  // the last first; or, for a count of 0, the two chains that it joins, the later first.
  static constexpr int kCountBits = 4;
  static constexpr uint32_t kLongestFlatChain = (1 << kCountBits) - 1;

  explicit UpwardGraph(MemoryBudget& memory)
      : ranks(memory), states(memory), first_arc(memory), arcs(memory), chains(memory) {}

  std::span<const Arc> arcs_from(Node node) const {
    return {arcs.data() + first_arc[node], arcs.data() + first_arc[node + 1]};
  }

  Buffer<uint32_t> ranks;      // By state; 0 where the unit cannot stand.
  Buffer<State> states;        // By rank.
  Buffer<uint32_t> first_arc;  // By node, and one more for the end of the last.
  Buffer<Arc> arcs;
  Buffer<uint32_t> chains;
};

}  // namespace gridlight::path
