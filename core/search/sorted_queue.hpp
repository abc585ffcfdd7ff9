#pragma once

#include "core/memory/buffer.hpp"

namespace gridlight {

// A queue kept in order, with its least item last. It beats a heap where few are queued, and new items are among the
// least.
template <class T>
class SortedQueue {
 public:
  explicit SortedQueue(MemoryBudget& memory) : items_(memory) {}

  bool empty() const { return items_.empty(); }
  void clear() { items_.clear(); }
  T pop() { return items_.pop(); }

  [[nodiscard, gnu::always_inline]] bool push(T item) {
    if (!items_.make_room(1)) return false;
    T* const first = items_.data();
    T* hole = items_.end();
    for (; hole != first && hole[-1] < item; --hole) *hole = hole[-1];
    *hole = item;
    items_.truncate(items_.size() + 1);
    return true;
  }

 private:
  Buffer<T> items_;
};

}  // namespace gridlight
