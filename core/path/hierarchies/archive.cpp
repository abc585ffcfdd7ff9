#include "core/path/hierarchies/archive.hpp"

namespace gridlight::path {

static_assert(std::endian::native == std::endian::little);

void Hash::add_bytes(std::span<const std::byte> bytes) {
  add(bytes.size());
  uint64_t word = 0;
  for (; bytes.size() >= sizeof word; bytes = bytes.subspan(sizeof word)) {
    std::memcpy(&word, bytes.data(), sizeof word);
    add(word);
  }
  for (const std::byte each : bytes) add(std::to_integer<uint64_t>(each));
}

void Hash::add_row(const Map& map, int y) {
  for (int x = 0; x < map.extent.width; ++x) {
    const int32_t cell = map.extent.index({x, y});
    add(std::bit_cast<uint64_t>(map.cost(cell)));
    add(map.exits_of({x, y}) << 1 | (map.walls[cell] != 0 ? 1 : 0));
  }
}

void Archive::transfer_bytes(std::span<std::byte> bytes) {
  if (bytes.empty() || !is_sound()) return;
  if (output_ != nullptr) {
    has_room = output_->make_room(bytes.size());
    if (!has_room) return;
    std::memcpy(output_->end(), bytes.data(), bytes.size());
    output_->truncate(output_->size() + bytes.size());
    return;
  }
  is_cut_short = bytes.size() > input_.size();
  if (is_cut_short) return;
  std::memcpy(bytes.data(), input_.data(), bytes.size());
  input_ = input_.subspan(bytes.size());
}

uint32_t Archive::transfer_count(size_t count, size_t item_size) {
  auto number = static_cast<uint32_t>(count);
  transfer_one(number);
  is_cut_short |= output_ == nullptr && number > input_.size() / item_size;
  return number;
}

}  // namespace gridlight::path
