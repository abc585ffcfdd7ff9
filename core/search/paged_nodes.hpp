#pragma once

#include "core/memory/buffer.hpp"
#include "core/search/problem.hpp"

namespace gridlight {

// As DenseNodes, but nodes come in pages, made when first touched: memory follows the search, not the number of states.
template <class Cost>
class PagedNodes {
 public:
  explicit PagedNodes(MemoryBudget& memory) : pages_(memory), made_(memory), nodes_(memory) {}

  // On a store that is used again, it takes time only for the pages that the last search made.
  [[nodiscard]] bool start_search(size_t state_count) {
    while (!made_.empty()) pages_[made_.pop()] = 0;
    nodes_.clear();
    const size_t count = state_count / kPage + 1;
    return (pages_.size() >= count || pages_.assign_zeros(count)) && add_page(0);
  }

  // The caller gives a fresh node its parent, which is what marks it as there.
  [[gnu::always_inline]] Slot find_or_add(uint32_t state) {
    if (pages_[state / kPage] == 0 && !add_page(state / kPage)) return {kNoNode, false};
    return {state, !contains(state)};
  }
  [[gnu::always_inline]] bool contains(uint32_t state) { return (*this)[state].parent != kNoNode; }
  [[gnu::always_inline]] Node<Cost>& operator[](NodeId id) { return nodes_[pages_[id / kPage] + id % kPage]; }
  // The pages that this search has made are numbered from 1. Calls visit(state, node) for each node in one.
  size_t page_count() const { return made_.size() - 1; }
  void for_each_in_page(size_t number, auto visit) const {
    for (uint32_t i = 0; i < kPage; ++i) {
      if (const Node<Cost>& node = nodes_[number * kPage + i]; node.parent != kNoNode)
        visit(made_[number] * kPage + i, node);
    }
  }
  uint32_t state(NodeId id) const { return id; }

 private:
  static constexpr uint32_t kPage = 32;

  [[gnu::noinline]] bool add_page(uint32_t page) {
    if (!nodes_.make_room(kPage) || !made_.push(page)) return false;
    pages_[page] = nodes_.size();
#pragma GCC unroll 1
    for (uint32_t i = 0; i < kPage; ++i) nodes_.push_in_room({.parent = kNoNode});
    return true;
  }

  Buffer<uint32_t> pages_;  // Where each page starts. Those not yet made share the first, which stays empty.
  Buffer<uint32_t> made_;
  Buffer<Node<Cost>> nodes_;
};

}  // namespace gridlight
