#pragma once

#include "core/memory/buffer.hpp"

namespace gridlight {

// A binary heap whose least item comes out first. With a total order, what comes out does not depend on its shape.
template <class T>
class Heap {
 public:
  explicit Heap(MemoryBudget& memory) : items_(memory) {}

  bool empty() const { return items_.empty(); }
  size_t size() const { return items_.size(); }
  const T& top() const { return items_[0]; }
  void clear() { items_.clear(); }

  [[nodiscard]] bool push(T item) {
    if (!items_.push(item)) return false;
    rise(items_.size() - 1, item);
    return true;
  }

  [[nodiscard]] bool reserve(size_t count) { return items_.reserve(count); }
  [[nodiscard]] bool make_room(size_t count) { return items_.make_room(count); }
  [[gnu::always_inline]] void push_in_room(T item) {
    items_.push_in_room(item);
    rise(items_.size() - 1, item);
  }

  // The hole sinks to a leaf with one comparison a level; the last item, which belongs near there, then rises.
  [[gnu::always_inline]] T pop() {
    const T least = items_[0];
    const T last = items_.pop();
    const size_t count = items_.size();
    if (count == 0) return least;
    size_t hole = 0;
    for (size_t child = 1; child < count; child = 2 * hole + 1) {
      child += items_[child + 1] < items_[child] ? 1 : 0;  // One past the end still holds `last`.
      if (child == count) break;
      items_[hole] = items_[child];
      hole = child;
    }
    rise(hole, last);
    return least;
  }

 private:
  [[gnu::always_inline]] void rise(size_t hole, T item) {
    for (; hole > 0 && item < items_[(hole - 1) / 2]; hole = (hole - 1) / 2) items_[hole] = items_[(hole - 1) / 2];
    items_[hole] = item;
  }

  Buffer<T> items_;
};

}  // namespace gridlight
