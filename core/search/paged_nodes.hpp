#pragma once

#include "core/search/closed_pages.hpp"

namespace gridlight {

// As DenseNodes, but nodes come in pages, made when first touched: memory follows the search, not the number of states.
template <class Cost>
class PagedNodes {
 public:
  explicit PagedNodes(MemoryBudget& memory)
      : memory_(memory), pages_(memory), made_(memory), nodes_(memory), closed_(memory) {}

  // On a store that is used again, it takes time only for the pages that the last search made.
  [[nodiscard]] bool start_search(size_t state_count) {
    while (!made_.empty()) pages_[made_.pop()] = 0;
    nodes_.clear();
    closed_.clear();
    page_count_ = state_count / kPage + 1;
    pack_at_ = memory_.limit() / 20 / sizeof(Node<Cost>);
    return (pages_.size() >= page_count_ || pages_.assign_zeros(page_count_)) && add_page(0);
  }

  // The caller gives a fresh node its parent, which is what marks it as there.
  [[gnu::always_inline]] Slot find_or_add(uint32_t state) {
    if (pages_[state / kPage] == 0 && !add_page(state / kPage)) return {kNoNode, false};
    return {state, !contains(state)};
  }
  [[gnu::always_inline]] bool contains(uint32_t state) { return (*this)[state].parent != kNoNode; }
  [[gnu::always_inline]] Node<Cost>& operator[](NodeId id) { return nodes_[pages_[id / kPage] + id % kPage]; }
  NodeId parent_of(NodeId id) { return contains(id) ? (*this)[id].parent : closed_.parent_of(id); }
  uint32_t state(NodeId id) const { return id; }

  // Between expansions, for a search that reads nothing of a closed node but parent_of(). Once the nodes take much of
  // the memory, it packs the pages that have none on the frontier, so that a search of every state fits. False if it
  // does not, and the search is so large that finding that out would take long.
  [[nodiscard]] bool pack_if_large() { return nodes_.size() < pack_at_ || pack(); }
  // The memory limit under which it can pack, with room for the frontier.
  uint64_t bytes_to_pack() const { return uint64_t{page_count_} * (sizeof(ClosedPages::Page) * 3 / 2); }

 private:
  static constexpr uint32_t kPage = ClosedPages::kPage;
  static constexpr size_t kLongSearch = 1 << 22;  // In nodes: about a second.

  [[gnu::noinline]] bool add_page(uint32_t page) {
    if (!nodes_.make_room(kPage) || !made_.push(page)) return false;
    pages_[page] = nodes_.size();
#pragma GCC unroll 1
    for (uint32_t i = 0; i < kPage; ++i) {
      const NodeId parent = closed_.is_in_use() ? closed_.parent_of(page * kPage + i) : kNoNode;
      nodes_.push_in_room({.parent = parent, .closed = parent != kNoNode});
    }
    return true;
  }

  [[gnu::noinline, gnu::cold]] bool pack() {
    if (!closed_.is_in_use() && (bytes_to_pack() > memory_.limit() || !closed_.start(page_count_))) {
      return nodes_.size() < std::max<uint64_t>(kLongSearch, 5 * pack_at_);
    }
    size_t kept = 1;
    for (size_t number = 1; number < made_.size(); ++number) {
      const uint32_t page = made_[number];
      const Node<Cost>* const nodes = &nodes_[number * kPage];
      const auto is_open = [](const Node<Cost>& node) { return node.parent != kNoNode && !node.closed; };
      pages_[page] = 0;
      if (std::none_of(nodes, nodes + kPage, is_open) && closed_.store(page, nodes)) continue;
      std::memmove(&nodes_[kept * kPage], nodes, kPage * sizeof *nodes);
      pages_[page] = kept * kPage;
      made_[kept++] = page;
    }
    made_.truncate(kept);
    nodes_.truncate(kept * kPage);
    pack_at_ = std::max<uint64_t>(pack_at_, nodes_.size() * 3 / 2);
    // A queue may still hold an outdated entry for a packed node, and looks it up in the shared page.
#pragma GCC unroll 1
    for (uint32_t i = 0; i < kPage; ++i) nodes_[i].closed = true;
    return true;
  }

  MemoryBudget& memory_;
  Buffer<uint32_t> pages_;  // Where each page starts. Those not made, or packed, share the first, which stays empty.
  Buffer<uint32_t> made_;
  Buffer<Node<Cost>> nodes_;
  ClosedPages closed_;
  size_t page_count_ = 0;
  uint64_t pack_at_ = 0;
};

}  // namespace gridlight
