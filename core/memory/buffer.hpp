// Memory that a search may be refused. Whatever grows with a search lives in a Buffer, so that running out ends the
// search with the status `limit` and never aborts the module.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>
#include <utility>

namespace gridlight {

class MemoryBudget {
 public:
  static constexpr uint64_t kMegabyte = uint64_t{1} << 20;

  explicit MemoryBudget(uint64_t limit = 256 * kMegabyte) : limit_(limit) {}
  MemoryBudget(const MemoryBudget&) = delete;
  MemoryBudget& operator=(const MemoryBudget&) = delete;

  // For a new run: what earlier runs kept still counts.
  void restart(uint64_t limit) {
    limit_ = limit;
    peak_ = used_;
    machine_refused_ = false;
  }
  uint64_t available() const { return limit_ > used_ ? limit_ - used_ : 0; }
  uint64_t limit() const { return limit_; }
  uint64_t used() const { return used_; }
  uint64_t peak() const { return peak_; }
  // Whether this run has asked for memory that the budget allowed, but the machine did not have.
  bool machine_refused() const { return machine_refused_; }

  // As realloc, but null if the budget or the machine says no; the old block then stays.
  void* reallocate(void* block, uint64_t old_bytes, uint64_t new_bytes);
  void release(void* block, uint64_t bytes);
  // For a block that someone else will free.
  void forget(uint64_t bytes) { used_ -= bytes; }

 private:
  uint64_t limit_;
  uint64_t used_ = 0;
  uint64_t peak_ = 0;
  bool machine_refused_ = false;
};

// Whether the machine could give this much more, for what cannot be kept in a Buffer.
bool machine_has_room(uint64_t bytes);

// A growable array of plain values. Each call that may allocate returns false when it is refused, and changes nothing.
template <class T>
class Buffer {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  explicit Buffer(MemoryBudget& memory) : memory_(&memory) {}
  Buffer(Buffer&& other) noexcept : memory_(other.memory_) { swap(other); }
  Buffer& operator=(Buffer&& other) noexcept {
    swap(other);
    return *this;
  }
  ~Buffer() { release(); }

  [[nodiscard]] bool reserve(uint64_t count) {
    if (count <= capacity_) return true;
    if (count > UINT32_MAX) return false;
    void* block = memory_->reallocate(items_, uint64_t{capacity_} * sizeof(T), count * sizeof(T));
    if (block == nullptr) return false;
    items_ = static_cast<T*>(block);
    capacity_ = count;
    return true;
  }

  // Room for `count` more, growing by doubling, or by less when the budget is nearly spent.
  [[nodiscard]] bool make_room(uint64_t count) { return size_ + count <= capacity_ || grow(size_ + count); }

  // New items are not initialised.
  [[nodiscard]] bool resize(uint64_t count) {
    if (!reserve(count)) return false;
    size_ = count;
    return true;
  }

  [[nodiscard]] bool assign(uint64_t count, const T& value) {
    if (!resize(count)) return false;
    std::fill_n(items_, size_, value);
    return true;
  }

  [[nodiscard]] bool assign_zeros(uint64_t count) {
    if (!resize(count)) return false;
    if (size_ > 0) std::memset(static_cast<void*>(items_), 0, size_ * sizeof(T));
    return true;
  }

  [[nodiscard]] bool push(T value) {
    if (size_ == capacity_ && !grow(uint64_t{size_} + 1)) return false;
    items_[size_++] = value;
    return true;
  }

  // After make_room() or reserve().
  void push_in_room(T value) { items_[size_++] = value; }
  T pop() { return items_[--size_]; }
  void truncate(size_t count) { size_ = count; }
  void clear() { size_ = 0; }

  void release() {
    if (items_ != nullptr) memory_->release(items_, uint64_t{capacity_} * sizeof(T));
    items_ = nullptr;
    size_ = capacity_ = 0;
  }

  // Leaves it empty. The caller frees the items, which no longer count against the budget.
  std::span<std::byte> give_up() {
    memory_->forget(uint64_t{std::exchange(capacity_, 0)} * sizeof(T));
    return std::as_writable_bytes(std::span(std::exchange(items_, nullptr), std::exchange(size_, 0)));
  }
  void swap(Buffer& other) noexcept {
    std::swap(memory_, other.memory_);
    std::swap(items_, other.items_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
  }

  size_t size() const { return size_; }
  size_t capacity() const { return capacity_; }
  bool empty() const { return size_ == 0; }
  T* data() { return items_; }
  const T* data() const { return items_; }
  T& operator[](size_t i) { return items_[i]; }
  const T& operator[](size_t i) const { return items_[i]; }
  T& back() { return items_[size_ - 1]; }
  const T& back() const { return items_[size_ - 1]; }
  T* begin() { return items_; }
  T* end() { return items_ + size_; }
  const T* begin() const { return items_; }
  const T* end() const { return items_ + size_; }

 private:
  [[gnu::noinline]] bool grow(uint64_t needed) {
    const uint64_t more = std::min<uint64_t>(std::max<uint64_t>(capacity_, 16), memory_->available() / sizeof(T) / 2);
    return reserve(std::max(needed, capacity_ + more));
  }

  MemoryBudget* memory_;
  T* items_ = nullptr;
  size_t size_ = 0;
  size_t capacity_ = 0;
};

}  // namespace gridlight
