// The bulk data of a result. It takes over a Buffer's memory, and so may outlive the budget that the search ran under.
#pragma once

#include <cstdlib>
#include <span>
#include <utility>

#include "core/memory/buffer.hpp"

namespace gridlight {

template <class T>
class Array {
 public:
  Array() = default;
  explicit Array(Buffer<T>&& buffer) : bytes_(buffer.give_up()) {}
  Array(Array&& other) noexcept : bytes_(other.give_up()) {}
  Array& operator=(Array&& other) noexcept {
    std::swap(bytes_, other.bytes_);
    return *this;
  }
  ~Array() { std::free(bytes_.data()); }

  // Leaves it empty. The caller frees the items.
  std::span<std::byte> give_up() { return std::exchange(bytes_, {}); }

  size_t size() const { return bytes_.size() / sizeof(T); }
  bool empty() const { return bytes_.empty(); }
  const T* data() const { return reinterpret_cast<const T*>(bytes_.data()); }
  const T& operator[](size_t i) const { return data()[i]; }
  const T* begin() const { return data(); }
  const T* end() const { return data() + size(); }

 private:
  std::span<std::byte> bytes_;
};

}  // namespace gridlight
