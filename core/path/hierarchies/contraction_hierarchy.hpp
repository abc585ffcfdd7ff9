// A contraction hierarchy (Geisberger, Sanders, Schultes and Delling, 2008). Every state has a rank, and shortcuts are
// added so that between any two states there is a shortest path that first climbs in rank and then descends.
#pragma once

#include "core/path/hierarchies/hierarchy_table.hpp"

namespace gridlight::path {

// The states that an arc passes through, with its head and without its tail. It is the head itself, plus kOneStep; or
// else a place in `ContractionHierarchy::chains`.
using Chain = uint32_t;
inline constexpr Chain kOneStep = 1U << 31;

class ContractionHierarchy final : public HierarchyTable {
 public:
  // Twice a state's rank for the search from the start, and one more for the search from the goal. Ranks start at 1.
  using Node = uint32_t;

  static constexpr Cost kUnreached = Cost{1} << 62;

  // It leads to a node of the same search, with a higher rank.
  struct Arc {
    Cost cost;
    Node head;
    Chain chain;
  };

  // A chain's first word holds the rank of the state that it bypasses, and below that a count. So many states follow,
  // the last first; or, for a count of 0, the two chains that it joins, the later first.
  static constexpr int kCountBits = 4;
  static constexpr uint32_t kLongestFlatChain = (1 << kCountBits) - 1;

  ContractionHierarchy(MapTables& owner, const Plan& plan)
      : HierarchyTable(owner, plan),
        ranks(owner.memory()),
        states(owner.memory()),
        first_arc(owner.memory()),
        arcs(owner.memory()),
        chains(owner.memory()),
        core_costs_(owner.memory()) {}

  // If the arcs are there already, as when they were loaded, it only works out the core.
  Task<bool> update(Context& context, Preparation& progress) override;
  // One cell can change any shortcut.
  bool cell_changed(const CellChange& /*change*/) override { return false; }

  // Between two ranks of the core.
  Cost core_cost(uint32_t from, uint32_t to) const {
    return core_costs_[(from - core_rank) * core_size_ + (to - core_rank)];
  }
  Cell cell_at(uint32_t rank) const { return states[rank] % geometry_.extent.area(); }
  std::span<const Arc> arcs_from(Node node) const {
    return {arcs.data() + first_arc[node], arcs.data() + first_arc[node + 1]};
  }

  Buffer<uint32_t> ranks;      // By state; 0 where the unit cannot stand.
  Buffer<State> states;        // By rank.
  Buffer<uint32_t> first_arc;  // By node, and one more for the end of the last.
  Buffer<Arc> arcs;
  Buffer<uint32_t> chains;
  // On a large map most of a search would be spent among the highest ranks, so the costs between all of those, the
  // core, are kept in a table. This is its first rank.
  uint32_t core_rank = 0;

 private:
  Cost* core_row(uint32_t from) { return core_costs_.data() + (from - core_rank) * core_size_; }
  void add_to_core(uint32_t rank);

  Buffer<Cost> core_costs_;
  size_t core_size_ = 0;
};

}  // namespace gridlight::path
