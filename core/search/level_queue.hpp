#pragma once

#include <array>

#include "core/search/best_first.hpp"

namespace gridlight {

// Dial's buckets, for priorities that are whole levels, never fall, and lie less than kRing levels ahead of the last
// one taken. It gives entries out as a Heap does under Ties::LastIn.
template <uint32_t kRing>
class LevelQueue {
 public:
  explicit LevelQueue(MemoryBudget& memory) : links_(memory) {}

  // Empties it. A level is a priority without its lowest `shift` bits.
  [[nodiscard]] bool restart(int shift, uint64_t first_priority, Ties /*ties*/ = Ties::LastIn) {
    heads_.fill(kEnd);
    links_.clear();
    free_ = kEnd;
    waiting_ = 0;
    shift_ = shift;
    level_ = first_priority >> shift;
    return links_.push({});
  }

  bool empty() const { return waiting_ == 0; }

  [[nodiscard, gnu::always_inline]] bool push(Waiting<uint64_t> entry) {
    if (free_ == kEnd && !add_links()) return false;
    const uint32_t link = free_;
    free_ = links_[link].next;
    links_[link] = {entry.id, std::exchange(heads_[(entry.priority >> shift_) % kRing], link)};
    ++waiting_;
    return true;
  }

  [[gnu::always_inline]] Waiting<uint64_t> pop() {
    while (heads_[level_ % kRing] == kEnd) ++level_;
    uint32_t& head = heads_[level_ % kRing];
    Link& link = links_[head];
    head = std::exchange(link.next, std::exchange(free_, head));
    --waiting_;
    return {.priority = level_ << shift_, .id = link.id};
  }

 private:
  static constexpr uint32_t kEnd = 0;

  struct Link {
    NodeId id;
    uint32_t next;
  };

  [[gnu::noinline]] bool add_links() {
    constexpr int kAtOnce = 64;
    if (!links_.make_room(kAtOnce)) return false;
#pragma GCC unroll 1
    for (int i = 0; i < kAtOnce; ++i) links_.push_in_room({.next = std::exchange(free_, links_.size())});
    return true;
  }

  Buffer<Link> links_;
  std::array<uint32_t, kRing> heads_{};
  uint64_t level_ = 0;
  uint32_t free_ = kEnd;
  uint32_t waiting_ = 0;
  int shift_ = 0;
};

}  // namespace gridlight
