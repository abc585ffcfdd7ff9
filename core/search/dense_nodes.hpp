#pragma once

#include "core/search/buffer.hpp"
#include "core/search/problem.hpp"

namespace gridlight {

// Nodes for states that are small numbers, such as cells: the state is the node's id. A stamp says which search a node
// belongs to, so a new search on the same store clears nothing.
template <class Cost>
class DenseNodes {
 public:
  static constexpr size_t kBytesEach = sizeof(Node<Cost>) + sizeof(uint16_t);

  explicit DenseNodes(MemoryBudget& memory) : nodes_(memory), stamps_(memory) {}

  [[nodiscard]] bool start_search(size_t state_count) {
    if (++search_ != 0 && stamps_.size() == state_count) return true;
    search_ = 1;
    return nodes_.resize(state_count) && stamps_.assign_zeros(state_count);
  }

  Slot find_or_add(uint32_t state) { return {state, std::exchange(stamps_[state], search_) != search_}; }
  bool contains(uint32_t state) const { return stamps_[state] == search_; }
  Node<Cost>& operator[](NodeId id) { return nodes_[id]; }
  uint32_t state(NodeId id) const { return id; }
  size_t size() const { return stamps_.size(); }

 private:
  Buffer<Node<Cost>> nodes_;
  Buffer<uint16_t> stamps_;
  uint16_t search_ = 0;
};

}  // namespace gridlight
