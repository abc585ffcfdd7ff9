// The states that have been seen, by open addressing. Keys lie in the table itself, so a look costs one cache miss.
#pragma once

#include <bit>

#include "core/search/buffer.hpp"

namespace gridlight::slide {

template <class Key, class Hash>
class KeySet {
 public:
  explicit KeySet(MemoryBudget& memory) : slots_(memory) {}

  size_t room() const { return slots_.capacity() / 8 * 5; }

  // Forgets every key, since there may be no memory for two tables. clear_some() must follow.
  [[nodiscard]] bool enlarge() {
    const size_t old = slots_.capacity();
    const size_t count = std::max<size_t>(old * (old * sizeof(Key) < MemoryBudget::kMegabyte * 4 ? 4 : 2), 1024);
    slots_.release();
    shift_ = 64 - std::countr_zero(count);
    return slots_.reserve(count);
  }

  // False once it is all clear.
  bool clear_some() {
    const size_t done = slots_.size();
    const size_t count = std::min(slots_.capacity() - done, 16384 / sizeof(Key));
    if (count > 0) std::memset(static_cast<void*>(slots_.end()), 0, count * sizeof(Key));
    slots_.truncate(done + count);
    return count > 0;
  }

  // WebAssembly has no prefetch. Reading a batch of slots before any is needed lets their cache misses overlap.
  void touch(const Key& key) const {
    static_cast<void>(*reinterpret_cast<const volatile uint8_t*>(&slots_[home(key)]));
  }

  // True if the key is new. A key of zeros marks a free slot: only a lone pawn in the first cell has it.
  bool add(const Key& key) {
    if (key == Key{}) return !std::exchange(has_zeros_, true);
    const size_t mask = slots_.size() - 1;
    for (size_t at = home(key);; at = (at + 1) & mask) {
      if (slots_[at] == key) return false;
      if (slots_[at] == Key{}) {
        slots_[at] = key;
        return true;
      }
    }
  }

 private:
  size_t home(const Key& key) const { return Hash{}(key) >> shift_; }

  Buffer<Key> slots_;
  int shift_ = 0;
  bool has_zeros_ = false;
};

}  // namespace gridlight::slide
