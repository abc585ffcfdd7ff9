// Tables as bytes. One list of a table's members serves both to write it and to read it.
#pragma once

#include "core/map/map.hpp"
#include "core/path/hierarchies/pooled_lists.hpp"

namespace gridlight::path {

// Each step can be undone, so a change to any one word changes the value. It is no defence against forgery.
struct Hash {
  void add(uint64_t word) { value = std::rotl((value ^ word) * 0x9E3779B97F4A7C15, 29); }
  void add_bytes(std::span<const std::byte> bytes);
  // What the cells mean, however the map happens to store them.
  void add_row(const Map& map, int y);

  uint64_t value = 1;
};

class Archive {
 public:
  explicit Archive(Buffer<uint8_t>& output) : output_(&output) {}
  explicit Archive(std::span<const uint8_t> input) : input_(input) {}

  // Plain values, Buffers and PooledLists. After a failure it does nothing.
  void transfer(auto&... members) { (transfer_one(members), ...); }

  bool has_room = true;
  bool is_cut_short = false;

 private:
  bool is_sound() const { return has_room && !is_cut_short; }
  void transfer_bytes(std::span<std::byte> bytes);
  // Writes the count, or reads one that the rest of the input can bear out.
  uint32_t transfer_count(size_t count, size_t item_size);

  void transfer_one(auto& value) { transfer_bytes(std::as_writable_bytes(std::span(&value, 1))); }

  template <class T>
  void transfer_one(Buffer<T>& items) {
    const uint32_t count = transfer_count(items.size(), sizeof(T));
    if (is_sound()) has_room = items.resize(count);
    transfer_bytes(std::as_writable_bytes(std::span(items)));
  }

  template <class T>
  void transfer_one(PooledLists<T>& lists) {
    const uint32_t count = transfer_count(lists.size(), sizeof(uint32_t));
    if (is_sound() && output_ == nullptr) has_room = lists.reset(count);
    for (uint32_t list = 0; list < count && is_sound(); ++list) {
      const uint32_t length = transfer_count(lists[list].size(), sizeof(T));
      if (is_sound()) has_room = lists.resize(list, length);
      transfer_bytes(std::as_writable_bytes(lists[list]));
    }
  }

  Buffer<uint8_t>* output_ = nullptr;
  std::span<const uint8_t> input_;
};

}  // namespace gridlight::path
