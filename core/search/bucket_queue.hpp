#pragma once

#include <array>
#include <bit>

#include "core/search/heap.hpp"

namespace gridlight {

// Gives items out in the same order as a Heap, and faster when priorities rise slowly, as they do in A*. Only the items
// of the current bucket, or an earlier one, are kept in order; later ones wait unsorted in a ring of lists.
template <class T>
class BucketQueue {
 public:
  explicit BucketQueue(MemoryBudget& memory) : near_(memory), links_(memory) {}

  // Empties it. A bucket holds the priorities that differ only in their lowest `shift` bits.
  void restart(int shift, uint64_t first_priority) {
    near_.clear();
    links_.clear();
    filled_ = {};
    free_ = kEnd;
    size_ = 0;
    shift_ = shift;
    current_ = first_priority >> shift;
  }

  bool empty() const { return size_ == 0; }

  [[nodiscard]] bool push(const T& item) {
    // With room in the heap for every item, pop() cannot fail.
    if (++size_ > near_.capacity() && !near_.reserve(size_ * 2)) return false;
    const uint64_t bucket = item.priority >> shift_;
    if (bucket <= current_) {
      near_.push_in_room(item);
      return true;
    }
    uint32_t link = free_;
    if (link != kEnd) {
      free_ = links_[link].next;
    } else {
      link = links_.size();
      if (!links_.push({})) return false;
    }
    links_[link].item = item;
    file(link, bucket % kRing);
    return true;
  }

  T pop() {
    while (near_.empty()) open_next_bucket();
    --size_;
    return near_.pop();
  }

 private:
  static constexpr uint32_t kRing = 512;
  static constexpr uint32_t kEnd = UINT32_MAX;

  struct Link {
    T item;
    uint32_t next;
  };

  void file(uint32_t link, uint32_t slot) {
    const uint64_t bit = uint64_t{1} << (slot % 64);
    links_[link].next = (filled_[slot / 64] & bit) != 0 ? heads_[slot] : kEnd;
    heads_[slot] = link;
    filled_[slot / 64] |= bit;
  }

  // Items that are a lap or more ahead stay in the ring.
  void open_next_bucket() {
    uint64_t ahead = 0;
    for (++current_; (ahead = filled_[current_ % kRing / 64] >> (current_ % 64)) == 0;) current_ = (current_ | 63) + 1;
    current_ += std::countr_zero(ahead);
    const uint32_t slot = current_ % kRing;
    filled_[slot / 64] &= ~(uint64_t{1} << (slot % 64));
    for (uint32_t link = heads_[slot]; link != kEnd;) {
      const uint32_t next = links_[link].next;
      if (links_[link].item.priority >> shift_ == current_) {
        near_.push_in_room(links_[link].item);
        links_[link].next = std::exchange(free_, link);
      } else {
        file(link, slot);
      }
      link = next;
    }
  }

  Heap<T> near_;
  Buffer<Link> links_;
  std::array<uint32_t, kRing> heads_{};  // Only where `filled_` says so.
  std::array<uint64_t, kRing / 64> filled_{};
  uint64_t current_ = 0;
  uint32_t free_ = kEnd;
  size_t size_ = 0;
  int shift_ = 0;
};

}  // namespace gridlight
