#pragma once

#include <bit>

#include "core/search/buffer.hpp"
#include "core/search/problem.hpp"

namespace gridlight {

// One multiplication mixes every bit of the word into the top bits, which are the ones a table uses.
struct WordHash {
  uint64_t operator()(uint64_t word) const { return word * 0x9E3779B97F4A7C15; }
};

// Nodes for states too many to list: numbered in the order they are met, and found again by open addressing.
template <class State, class Cost, class Hash = WordHash>
class HashedNodes {
 public:
  explicit HashedNodes(MemoryBudget& memory) : entries_(memory), table_(memory) {}

  Slot find_or_add(const State& state) {
    if (entries_.size() * 3 >= table_.size() * 2 && !grow_table()) return {kNoNode, false};
    NodeId& id = probe(state);
    if (id != kNoNode) return {id, false};
    if (!entries_.push({state, {}})) return {kNoNode, false};
    id = entries_.size() - 1;
    return {id, true};
  }

  Node<Cost>& operator[](NodeId id) { return entries_[id].node; }
  State state(NodeId id) const { return entries_[id].state; }
  size_t size() const { return entries_.size(); }

 private:
  struct Entry {
    State state;
    Node<Cost> node;
  };

  NodeId& probe(const State& state) {
    size_t at = Hash{}(state) >> shift_;
    while (table_[at] != kNoNode && !(entries_[table_[at]].state == state)) at = (at + 1) & (table_.size() - 1);
    return table_[at];
  }

  [[gnu::noinline]] bool grow_table() {
    if (!table_.assign(std::max<uint64_t>(uint64_t{table_.size()} * 2, 256), kNoNode)) return false;
    shift_ = 64 - std::countr_zero(table_.size());
    for (NodeId id = 0; id < entries_.size(); ++id) probe(entries_[id].state) = id;
    return true;
  }

  Buffer<Entry> entries_;
  Buffer<NodeId> table_;
  int shift_ = 0;
};

}  // namespace gridlight
