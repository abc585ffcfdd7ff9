#pragma once

#include "core/memory/buffer.hpp"
#include "core/search/problem.hpp"

namespace gridlight {

// As DenseNodes, but nodes come in pages, made when first touched: memory follows the search, not the number of states.
template <class Cost>
class PagedNodes {
 public:
  explicit PagedNodes(MemoryBudget& memory) : pages_(memory), nodes_(memory) {}

  [[nodiscard]] bool start_search(size_t state_count) {
    nodes_.clear();
    return pages_.assign_zeros(state_count / kPage + 1) && add_page();
  }

  // The caller gives a fresh node its parent, which is what marks it as there.
  Slot find_or_add(uint32_t state) {
    if (pages_[state / kPage] == 0) {
      if (!add_page()) return {kNoNode, false};
      pages_[state / kPage] = nodes_.size() - kPage;
    }
    return {state, !contains(state)};
  }
  bool contains(uint32_t state) { return (*this)[state].parent != kNoNode; }
  Node<Cost>& operator[](NodeId id) { return nodes_[pages_[id / kPage] + id % kPage]; }
  uint32_t state(NodeId id) const { return id; }

 private:
  static constexpr uint32_t kPage = 32;

  [[gnu::noinline]] bool add_page() {
    if (!nodes_.make_room(kPage)) return false;
#pragma GCC unroll 1
    for (uint32_t i = 0; i < kPage; ++i) nodes_.push_in_room({.parent = kNoNode});
    return true;
  }

  Buffer<uint32_t> pages_;  // Where each page starts. Those not yet made share the first, which stays empty.
  Buffer<Node<Cost>> nodes_;
};

}  // namespace gridlight
