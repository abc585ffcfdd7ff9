#pragma once

#include "core/search/hashed_nodes.hpp"

namespace gridlight::puzzle {

// Nodes for packed states, numbered in the order in which they are reached. A search of cheap rules spends most of its
// time waiting for this table, so it is laid out for the cache: states that differ only in their lowest four bits,
// which packing.hpp makes neighbours on the grid, have their slots in one line.
template <class Value = uint64_t>
class Nodes {
 public:
  explicit Nodes(MemoryBudget& memory) : entries_(memory), slots_(memory) {}

  [[gnu::always_inline]] Slot find_or_add(uint64_t state) {
    if (entries_.size() * 2 >= slots_.size() && !grow()) return {kNoNode, false};
    const auto [slot, tag] = probe(state);
    if (*slot != kNoNode) return {*slot & mask_, false};
    if (!entries_.push({state, {}})) return {kNoNode, false};
    const NodeId id = entries_.size() - 1;
    *slot = tag | id;
    return {id, true};
  }

  // kNoNode if it was never added.
  NodeId find(uint64_t state) {
    const uint32_t slot = slots_.empty() ? kNoNode : *probe(state).slot;
    return slot == kNoNode ? kNoNode : slot & mask_;
  }

  Node<Value>& operator[](NodeId id) { return entries_[id].node; }
  uint64_t state(NodeId id) const { return entries_[id].state; }
  size_t size() const { return entries_.size(); }

 private:
  static constexpr uint32_t kLine = 16;

  struct Entry {
    uint64_t state;
    Node<Value> node;
  };

  // A slot has an id in the bits of `mask_`, and more of the hash above them, so that another state's entry is seldom
  // read.
  struct Place {
    uint32_t* slot;
    uint32_t tag;
  };

  [[gnu::always_inline]] Place probe(uint64_t state) {
    const uint64_t half_mixed = WordHash{}(state / kLine);
    const uint64_t hash = WordHash{}(half_mixed ^ half_mixed >> 32);
    const uint32_t tag = static_cast<uint32_t>(WordHash{}(state) >> 32) & ~mask_;
    // A step goes to another line, since the rest of this one is likely to be as full. It is odd, so it misses no slot.
    const uint32_t step = static_cast<uint32_t>(hash >> 8) | 1;
    for (uint32_t at = hash >> 32 ^ state % kLine;; at += step) {
      uint32_t& slot = slots_[at & mask_];
      if (slot == kNoNode || ((slot & ~mask_) == tag && entries_[slot & mask_].state == state)) return {&slot, tag};
    }
  }

  // If there is no memory for a larger table, this one serves until it is nearly full.
  [[gnu::noinline]] bool grow() {
    if (!slots_.assign(std::max<uint64_t>(uint64_t{slots_.size()} * 2, 256), kNoNode))
      return entries_.size() < slots_.size() / 8 * 7;
    mask_ = slots_.size() - 1;
    for (NodeId id = 0; id < entries_.size(); ++id) {
      const auto [slot, tag] = probe(state(id));
      *slot = tag | id;
    }
    return true;
  }

  Buffer<Entry> entries_;
  Buffer<uint32_t> slots_;
  uint32_t mask_ = 0;
};

}  // namespace gridlight::puzzle
