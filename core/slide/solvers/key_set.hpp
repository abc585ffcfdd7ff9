// The states that have been seen, by open addressing. Keys lie in the table itself, so a lookup costs one cache miss.
#pragma once

#include <bit>

#include "core/grid/simd.hpp"
#include "core/memory/buffer.hpp"

namespace gridlight::slide {

template <class Key, class Hash>
class KeySet {
 public:
  explicit KeySet(MemoryBudget& memory) : slots_(memory) {}

  size_t room() const { return slots_.capacity() / 8 * (kGroup > 1 ? 6 : 5); }

  // Forgets every key, since there may be no memory for two tables. clear_some() must follow.
  [[nodiscard]] bool enlarge() {
    const size_t old = slots_.capacity();
    const size_t count = std::max<size_t>(old * (old * sizeof(Key) < MemoryBudget::kMegabyte * 8 ? 4 : 2), 4096);
    slots_.release();
    shift_ = 64 - std::countr_zero(count);
    return slots_.reserve(count);
  }

  // False once it is all clear.
  bool clear_some() {
    const size_t done = slots_.size();
    const size_t count = std::min(slots_.capacity() - done, 16384 / sizeof(Key));
    if (count > 0) std::memset(static_cast<void*>(slots_.end()), 0xFF, count * sizeof(Key));
    slots_.truncate(done + count);
    return count > 0;
  }

  // Adds the items' keys, moves the items whose keys were new to the front, and counts them. WebAssembly has no
  // prefetch, but reading every item's slot before any is needed lets the cache misses overlap.
  template <class Item>
  [[gnu::noinline]] uint32_t keep_new(std::span<Item> items) {
    Key* const slots = slots_.data();
    const size_t mask = slots_.size() - 1;
    const int shift = shift_;
    const auto home = [&](const Key& key) { return static_cast<size_t>(Hash{}(key) >> shift) & ~(kGroup - 1); };
    uint32_t touched = 0;
#pragma clang loop vectorize(disable)
    for (const Item& item : items) touched ^= same_or_free(slots + home(item.key), item.key);
    touched_ = touched;
    uint32_t count = 0;
    for (const Item item : items) {
      size_t at = home(item.key);
      uint32_t fitting = 0;
      while ((fitting = same_or_free(slots + at, item.key)) == 0) at = (at + kGroup) & mask;
      Key& slot = slots[at + std::countr_zero(fitting) / sizeof(Key)];
      items[count] = item;
      count += slot == item.key ? 0 : 1;
      slot = item.key;
    }
    return count;
  }

 private:
  // Slots that are compared at once.
  static constexpr size_t kGroup = sizeof(Key) == 4 ? 4 : 1;

  static Key free_slot() {
    Key key;
    std::memset(&key, 0xFF, sizeof key);  // No two pawns share a cell, and one pawn does not fill a key.
    return key;
  }

  // A bit for each byte of each such slot. A group fills from the front, so a key comes before any free slot.
  static uint32_t same_or_free(const Key* group, const Key& key) {
    if constexpr (kGroup == 1) {
      return *group == key || *group == free_slot() ? 1 : 0;
    } else {
      const auto keys = load_vector<U32x4>(group);
      return lane_bits((keys == key) | (keys == free_slot()));
    }
  }

  Buffer<Key> slots_;
  int shift_ = 0;
  uint32_t touched_ = 0;  // Stored, so that the reading is not optimised away.
};

}  // namespace gridlight::slide
