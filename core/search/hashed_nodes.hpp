#pragma once

#include <array>
#include <bit>

#include "core/memory/buffer.hpp"
#include "core/search/problem.hpp"

namespace gridlight {

// One multiplication mixes every bit of the word into the top bits, which are the ones a table uses.
struct WordHash {
  uint64_t operator()(uint64_t word) const { return word * 0x9E3779B97F4A7C15; }
};

// For a state that is several whole words, with no padding.
struct WideHash {
  template <class State>
  uint64_t operator()(const State& state) const {
    uint64_t hash = 0;
    for (const uint64_t word : std::bit_cast<std::array<uint64_t, sizeof(State) / 8>>(state))
      hash = WordHash{}(std::rotl(hash, 26) ^ word);
    return hash;
  }
};

// Nodes for states too many to list: numbered in the order they are met, and found again by open addressing.
template <class State, class Cost, class Hash = WordHash>
class HashedNodes {
 public:
  explicit HashedNodes(MemoryBudget& memory) : entries_(memory), table_(memory), larger_(memory) {}

  Slot find_or_add(const State& state) {
    if (entries_.size() * 2 >= table_.size() && !grow_table()) return {kNoNode, false};
    NodeId& id = probe(table_, state);
    if (id != kNoNode) return {id, false};
    if (!entries_.push({state, {}})) return {kNoNode, false};
    id = entries_.size() - 1;
    return {id, true};
  }

  // kNoNode if it was never added.
  NodeId find(const State& state) { return table_.empty() ? kNoNode : probe(table_, state); }

  Node<Cost>& operator[](NodeId id) { return entries_[id].node; }
  State state(NodeId id) const { return entries_[id].state; }
  size_t size() const { return entries_.size(); }

 private:
  struct Entry {
    State state;
    Node<Cost> node;
  };

  NodeId& probe(Buffer<NodeId>& table, const State& state) {
    size_t at = Hash{}(state) >> (64 - std::countr_zero(table.size()));
    while (table[at] != kNoNode && !(entries_[table[at]].state == state)) at = (at + 1) & (table.size() - 1);
    return table[at];
  }

  // Builds the next table a little with each call, so that no call stalls; the old one serves until then. If there is
  // no memory for another, it serves until it is nearly full.
  [[gnu::noinline]] bool grow_table() {
    const uint64_t slots = std::max<uint64_t>(uint64_t{table_.size()} * 2, 256);
    if (!larger_.reserve(slots)) return entries_.size() < table_.size() / 8 * 7;
    for (int i = 0; (i < 32 || table_.empty()) && larger_.size() < slots; ++i) larger_.push_in_room(kNoNode);
    if (larger_.size() < slots) return true;
    for (int i = 0; i < 4 && copied_ < entries_.size(); ++i, ++copied_) probe(larger_, state(copied_)) = copied_;
    if (copied_ < entries_.size()) return true;
    table_.swap(larger_);
    larger_.release();
    copied_ = 0;
    return true;
  }

  Buffer<Entry> entries_;
  Buffer<NodeId> table_;
  Buffer<NodeId> larger_;
  NodeId copied_ = 0;
};

}  // namespace gridlight
