// Textbook union-find: each set is a tree of nodes, named by its root.
#pragma once

#include "core/map/set_events.hpp"
#include "core/memory/buffer.hpp"

namespace gridlight {

class DisjointSets {
 public:
  // Naive sets have no ranks and no path compression.
  explicit DisjointSets(MemoryBudget& memory, bool naive = false) : parent_(memory), rank_(memory), naive_(naive) {}

  // Room for nodes 0 to count - 1, each of which must be added before it is used.
  [[nodiscard]] bool make_room(int32_t count) { return parent_.resize(count) && rank_.resize(count); }

  void add(int32_t node, int32_t cell, auto listener) {
    parent_[node] = node;
    rank_[node] = 0;
    ++count_;
    tell(listener, kTake, node, -1, cell, 1);
  }

  // False if they were in one set already. Between equals, the root of `b` goes under the root of `a`.
  bool unite(int32_t a, int32_t b, int32_t cell, auto listener) {
    int32_t upper = find(a, cell, listener);
    int32_t lower = find(b, cell, listener);
    if (upper == lower) {
      tell(listener, kAlreadyJoined, a, b, cell);
      return false;
    }
    if (!naive_) {
      if (rank_[upper] < rank_[lower]) std::swap(upper, lower);
      if (rank_[upper] == rank_[lower]) ++rank_[upper];
    }
    parent_[lower] = upper;
    --count_;
    tell(listener, kUnite, lower, upper, cell);
    return true;
  }

  int32_t parent(int32_t node) const { return parent_[node]; }
  int32_t count() const { return count_; }
  int64_t hops() const { return hops_; }

  void tell(auto listener, int32_t type, int32_t node, int32_t parent, int32_t cell, int32_t detail = 0) const {
    listener.record({type, node, parent, cell, static_cast<float>(hops_), 0, count_, detail});
  }

 private:
  int32_t find(int32_t node, int32_t cell, auto listener) {
    int32_t root = node;
    int32_t hops = 0;
    for (; parent_[root] != root; ++hops) root = parent_[root];
    hops_ += hops;
    if (hops > 0) tell(listener, kFindRoot, node, root, cell, hops);
    while (!naive_ && parent_[node] != root) {
      const int32_t next = std::exchange(parent_[node], root);
      tell(listener, kShorten, node, root, cell);
      node = next;
    }
    return root;
  }

  Buffer<int32_t> parent_;
  Buffer<uint8_t> rank_;  // No tree is deeper than its root's rank.
  bool naive_;
  int32_t count_ = 0;
  int64_t hops_ = 0;
};

}  // namespace gridlight
