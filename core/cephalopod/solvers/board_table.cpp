#include "core/cephalopod/solvers/board_table.hpp"

namespace gridlight::cephalopod {

bool BoardTable::reset_for(uint32_t size) {
  const uint32_t slots = std::bit_ceil(size / 5 * 8 + 8);
  if (!slots_.assign_zeros(slots)) return false;
  most_ = slots / 8 * 5;
  shift_ = std::countl_zero(slots) + 1;
  size_ = 0;
  return true;
}

bool BoardTable::grow(uint32_t size) {
  BoardTable larger(*memory_, hash_);
  if (!larger.reset_for(size)) return false;
  for (const Slot& slot : slots_) {
    if (slot.is_used()) larger.fill(larger.find(~slot.key), ~slot.key, slot.value);
  }
  *this = std::move(larger);
  return true;
}

void BoardTable::clear() {
  // One less, so that a table that is exactly full keeps its size, and needs no memory.
  if (size_ > 0) reset_for(size_ - 1);
}

}  // namespace gridlight::cephalopod
