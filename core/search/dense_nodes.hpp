#pragma once

#include "core/memory/buffer.hpp"
#include "core/search/problem.hpp"

namespace gridlight {

// Nodes for states that are small numbers, such as cells: the state is the node's id. A stamp says which search a node
// belongs to, so a new search on the same store clears nothing.
template <class Cost>
class DenseNodes {
 public:
  // A Node, with the stamp in what would be its padding: one cache line serves both.
  struct Entry {
    Cost cost;
    NodeId parent;
    bool closed;
    uint16_t search;

    operator Node<Cost>() const { return {cost, parent, closed}; }
  };

  explicit DenseNodes(MemoryBudget& memory) : entries_(memory) {}

  [[nodiscard]] bool start_search(size_t state_count) {
    if (++search_ != 0 && entries_.size() == state_count) return true;
    search_ = 1;
    return entries_.assign_zeros(state_count);
  }

  Slot find_or_add(uint32_t state) { return {state, std::exchange(entries_[state].search, search_) != search_}; }
  bool contains(uint32_t state) const { return entries_[state].search == search_; }
  Entry& operator[](NodeId id) { return entries_[id]; }
  NodeId parent_of(NodeId id) const { return entries_[id].parent; }
  uint32_t state(NodeId id) const { return id; }
  size_t size() const { return entries_.size(); }

 private:
  Buffer<Entry> entries_;
  uint16_t search_ = 0;
};

}  // namespace gridlight
