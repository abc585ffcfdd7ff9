// Numbers the states that fit no word: lists of words, of any length, in the order in which they are met.
#pragma once

#include "core/search/hashed_nodes.hpp"

namespace gridlight {

template <class Word>
class StateTable {
 public:
  explicit StateTable(MemoryBudget& memory) : words_(memory), ends_(memory), slots_(memory) {}

  // kNoNode if there is no memory for it.
  NodeId number_of(std::span<const Word> state) {
    if (ends_.size() * 2 >= slots_.size() && !grow()) return refuse();
    NodeId& slot = probe(state);
    if (slot != kNoNode) return slot;
    if (!words_.make_room(state.size()) || !ends_.make_room(1)) return refuse();
    for (const Word word : state) words_.push_in_room(word);
    ends_.push_in_room(words_.size());
    return slot = ends_.size() - 1;
  }

  // Valid until the next state is added.
  std::span<const Word> operator[](NodeId number) const {
    return {words_.data() + (number == 0 ? 0 : ends_[number - 1]), words_.data() + ends_[number]};
  }

  size_t size() const { return ends_.size(); }
  bool ran_out_of_memory() const { return refused_; }

 private:
  NodeId& probe(std::span<const Word> state) {
    uint64_t hash = state.size();
    for (const Word word : state) hash = WordHash{}(std::rotl(hash, 26) ^ static_cast<uint64_t>(word));
    size_t at = hash >> (64 - std::countr_zero(slots_.size()));
    while (slots_[at] != kNoNode && !std::ranges::equal((*this)[slots_[at]], state))
      at = (at + 1) & (slots_.size() - 1);
    return slots_[at];
  }

  bool grow() {
    if (!slots_.assign(std::max<uint64_t>(uint64_t{slots_.size()} * 2, 256), kNoNode)) return false;
    for (NodeId number = 0; number < size(); ++number) probe((*this)[number]) = number;
    return true;
  }

  NodeId refuse() {
    refused_ = true;
    return kNoNode;
  }

  Buffer<Word> words_;
  Buffer<uint32_t> ends_;  // Of each state's words.
  Buffer<NodeId> slots_;
  bool refused_ = false;
};

}  // namespace gridlight
