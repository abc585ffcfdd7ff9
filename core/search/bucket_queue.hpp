#pragma once

#include <array>
#include <bit>

#include "core/search/best_first.hpp"

namespace gridlight {

enum class Buckets : uint8_t {
  Sparse,   // Each list is kept sorted; an entry that would lie deep in one goes to the heap.
  Crowded,  // A list is left unsorted until its turn comes; the entries that are out of order then go to the heap.
};

// Gives entries out in the same order as a Heap, and faster when priorities rise slowly, as they do in A*. It is a ring
// of lists, one for each narrow range of priorities, beside a small heap.
template <Buckets kBuckets>
class BucketQueue {
 public:
  using Entry = Waiting<uint64_t>;

  explicit BucketQueue(MemoryBudget& memory) : links_(memory), deep_(memory) {}

  // Empties it. A bucket holds the priorities that differ only in their lowest `shift` bits.
  [[nodiscard]] bool restart(int shift, uint64_t first_priority, Ties ties) {
    expects_order_ = ties == Ties::LastIn;
    for (uint32_t word = 0; word < filled_.size(); ++word) {
      for (uint64_t& bits = filled_[word]; bits != 0; bits &= bits - 1)
        heads_[word * 64 + std::countr_zero(bits)] = kEnd;
    }
    deep_.clear();
    links_.clear();
    free_ = kEnd;
    listed_ = 0;
    shift_ = shift;
    current_ = first_priority >> shift;
    return links_.push({.priority = UINT64_MAX});
  }

  bool empty() const { return listed_ == 0 && deep_.empty(); }

  [[nodiscard, gnu::always_inline]] bool push(Entry entry) {
    const uint64_t bucket = entry.priority >> shift_;
    if constexpr (kBuckets == Buckets::Crowded) {
      // Only the buckets of the coming lap are listed, so a wide range of priorities is no slower than in a heap.
      if (bucket - current_ >= kRing ||
          (bucket == current_ && (!expects_order_ || links_[heads_[bucket % kRing]].entry() < entry))) {
        return push_deep(entry.priority, entry.tie, entry.id);
      }
    }
    if (free_ == kEnd && !add_links()) return false;
    Link* const links = links_.data();
    const uint32_t slot = std::max(bucket, current_) % kRing;
    uint32_t* place = &heads_[slot];
    for (int depth = 0; kBuckets == Buckets::Sparse && links[*place].entry() < entry; place = &links[*place].next) {
      if (++depth == kDeepest) return push_deep(entry.priority, entry.tie, entry.id);
    }
    const uint32_t link = free_;
    free_ = links[link].next;
    links[link] = {entry.priority, entry.tie, entry.id, *place};
    *place = link;
    filled_[slot / 64] |= uint64_t{1} << (slot % 64);
    ++listed_;
    return true;
  }

  // Only the id is sure to be set.
  [[gnu::always_inline]] Entry pop() {
    if constexpr (kBuckets == Buckets::Crowded) {
      if ((deep_.empty() || deep_.top().priority >> shift_ > current_) && heads_[current_ % kRing] == kEnd) {
        open_next_bucket();
      }
      uint32_t& head = heads_[current_ % kRing];
      const Entry least = links_[head].entry();
      if (head == kEnd || (!deep_.empty() && deep_.top() < least)) return {.id = pop_deep()};
      unlink(head);
      return least;
    }
    if (listed_ == 0) return {.id = pop_deep()};
    // No listed entry is in a bucket before the current one, except in the current list; a head may be laps ahead.
    uint64_t bucket = first_filled_from(current_);
    while (links_[heads_[bucket % kRing]].priority >> shift_ > bucket) bucket = first_filled_from(bucket + 1);
    const Entry least = links_[heads_[bucket % kRing]].entry();
    if (!deep_.empty() && deep_.top() < least) return {.id = pop_deep()};
    current_ = bucket;
    unlink(heads_[bucket % kRing]);
    return least;
  }

 private:
  static constexpr uint32_t kRing = 2048;
  static constexpr uint32_t kEnd = 0;  // This link sorts after every entry.
  static constexpr int kDeepest = 8;

  struct Link {
    uint64_t priority;
    uint64_t tie;
    NodeId id;
    uint32_t next;

    Entry entry() const { return {priority, tie, id}; }
  };

  [[gnu::always_inline]] uint64_t first_filled_from(uint64_t bucket) const {
    uint64_t ahead = 0;
    while ((ahead = filled_[bucket % kRing / 64] >> (bucket % 64)) == 0) bucket = (bucket | 63) + 1;
    return bucket + std::countr_zero(ahead);
  }

  // From the current list.
  [[gnu::always_inline]] void unlink(uint32_t& place) {
    const uint32_t slot = current_ % kRing;
    const uint32_t link = place;
    place = std::exchange(links_[link].next, std::exchange(free_, link));
    filled_[slot / 64] ^= uint64_t{heads_[slot] == kEnd} << (slot % 64);
    --listed_;
  }

  // Moves on to the lowest bucket that has an entry, in the ring or in the heap.
  [[gnu::noinline]] void open_next_bucket() {
    const uint64_t listed = listed_ == 0 ? UINT64_MAX : first_filled_from(current_ + 1);
    current_ = deep_.empty() ? listed : std::min(listed, deep_.top().priority >> shift_);
    Entry kept{};
    for (uint32_t* place = &heads_[current_ % kRing]; *place != kEnd;) {
      Link& link = links_[*place];
      if (expects_order_ && !(link.entry() < kept)) {
        kept = link.entry();
        place = &link.next;
      } else {
        deep_.push_in_room(link.entry());
        unlink(*place);
      }
    }
  }

  [[gnu::noinline]] bool add_links() {
    constexpr int kAtOnce = 16;
    if (!links_.make_room(kAtOnce) || !keep_room_to_sort()) return false;
    for (int i = 0; i < kAtOnce; ++i) links_.push_in_room({.next = std::exchange(free_, links_.size())});
    return true;
  }
  [[gnu::noinline]] bool push_deep(uint64_t priority, uint64_t tie, NodeId id) {
    if (!keep_room_to_sort()) return false;
    deep_.push_in_room({priority, tie, id});
    return true;
  }
  // With room in the heap for one more entry and for every link, opening a bucket cannot fail.
  bool keep_room_to_sort() { return deep_.make_room(1 + (kBuckets == Buckets::Crowded ? links_.capacity() : 0)); }
  [[gnu::noinline]] NodeId pop_deep() { return deep_.pop().id; }

  Buffer<Link> links_;
  Heap<Entry> deep_;
  std::array<uint32_t, kRing> heads_{};
  std::array<uint64_t, kRing / 64> filled_{};
  uint64_t current_ = 0;
  uint32_t free_ = kEnd;
  uint32_t listed_ = 0;
  int shift_ = 0;
  bool expects_order_ = false;  // The last in is the first out among equals, so a list tends to be sorted as it is.
};

}  // namespace gridlight
