// Moves listed by the node that they lead to, for walking a graph backwards.
#pragma once

#include "core/memory/buffer.hpp"
#include "core/search/problem.hpp"

namespace gridlight::puzzle {

// A Move has the fields `from` and `next`.
template <class Move>
class Arrivals {
 public:
  explicit Arrivals(MemoryBudget& memory) : heads_(memory), moves_(memory) {}

  [[nodiscard]] bool add(NodeId to, Move move) {
    while (heads_.size() <= to) {
      if (!heads_.push(kNoNode)) return false;
    }
    move.next = heads_[to];
    if (!moves_.push(move)) return false;
    heads_[to] = moves_.size() - 1;
    return true;
  }

  void forget(NodeId to) {
    if (to < heads_.size()) heads_[to] = kNoNode;
  }

  // Null if there is none.
  const Move* latest(NodeId to) const { return at(to < heads_.size() ? heads_[to] : kNoNode); }

  void each(NodeId to, auto visit) const {
    for (const Move* move = latest(to); move != nullptr; move = at(move->next)) visit(*move);
  }

 private:
  const Move* at(uint32_t index) const { return index == kNoNode ? nullptr : &moves_[index]; }

  Buffer<uint32_t> heads_;
  Buffer<Move> moves_;
};

}  // namespace gridlight::puzzle
