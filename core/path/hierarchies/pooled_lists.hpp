// Many short lists that grow and shrink, in one buffer.
#pragma once

#include <bit>
#include <vector>

#include "core/memory/buffer.hpp"

namespace gridlight::path {

// A span is valid until the next call that may make a list longer.
template <class T>
class PooledLists {
 public:
  explicit PooledLists(MemoryBudget& memory) : lists_(memory), items_(memory) {}

  // Makes `count` empty lists, with room for `items` items in all.
  [[nodiscard]] bool reset(size_t count, uint64_t items = 0) {
    items_.clear();
    unused_.clear();
    return lists_.assign_zeros(count) && items_.reserve(items);
  }

  size_t size() const { return lists_.size(); }
  std::span<T> operator[](size_t list) { return {items_.data() + lists_[list].first, lists_[list].count}; }
  std::span<const T> operator[](size_t list) const { return {items_.data() + lists_[list].first, lists_[list].count}; }

  // Keeps the items that still fit. New items are not initialised.
  [[nodiscard]] bool resize(size_t list, uint64_t count) {
    if (count > capacity_of(lists_[list].size_class) && !move(lists_[list], count)) return false;
    lists_[list].count = count;
    return true;
  }

  [[nodiscard]] bool assign(size_t list, std::span<const T> items) {
    if (!resize(list, items.size())) return false;
    std::ranges::copy(items, items_.data() + lists_[list].first);
    return true;
  }

  [[nodiscard]] bool push(size_t list, const T& item) {
    if (!resize(list, lists_[list].count + 1)) return false;
    (*this)[list].back() = item;
    return true;
  }

  // Empties the list, and lets another have its room.
  void release(size_t list) { set_aside(std::exchange(lists_[list], {})); }

 private:
  static constexpr uint64_t kLongest = 1 << 25;

  struct List {
    uint32_t first;
    uint32_t count : 26;
    uint32_t size_class : 6;
  };

  // 0, 3, 4, 6, 8, 12, 16 and so on.
  static uint32_t capacity_of(uint32_t size_class) {
    return size_class == 0 ? 0 : (2 + size_class % 2) << (size_class / 2);
  }

  void set_aside(List list) {
    if (list.size_class != 0) unused_[list.size_class].push_back(list.first);
  }

  [[gnu::noinline]] bool move(List& list, uint64_t count) {
    if (count > kLongest) return false;
    uint32_t size_class = list.size_class;
    while (capacity_of(size_class) < count) ++size_class;
    if (unused_.size() <= size_class) unused_.resize(size_class + 1);
    uint32_t first = items_.size();
    if (unused_[size_class].empty()) {
      if (!items_.make_room(capacity_of(size_class))) return false;
      items_.truncate(first + capacity_of(size_class));
    } else {
      first = unused_[size_class].back();
      unused_[size_class].pop_back();
    }
    std::copy_n(items_.data() + list.first, uint32_t{list.count}, items_.data() + first);
    set_aside(std::exchange(list, {first, list.count, size_class}));
    return true;
  }

  Buffer<List> lists_;
  Buffer<T> items_;
  std::vector<std::vector<uint32_t>> unused_;  // By size class, where each free block starts.
};

}  // namespace gridlight::path
