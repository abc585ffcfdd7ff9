#include "core/memory/buffer.hpp"

#include <cstdlib>

namespace gridlight {

void* MemoryBudget::reallocate(void* block, uint64_t old_bytes, uint64_t new_bytes) {
  if (new_bytes - old_bytes > available() || new_bytes > INT32_MAX) return nullptr;
  void* moved = std::realloc(block, new_bytes);
  machine_refused_ |= moved == nullptr;
  if (moved == nullptr) return nullptr;
  used_ += new_bytes - old_bytes;
  peak_ = std::max(peak_, used_);
  return moved;
}

void MemoryBudget::release(void* block, uint64_t bytes) {
  std::free(block);
  used_ -= bytes;
}

bool machine_has_room(uint64_t bytes) {
  void* volatile block = bytes > INT32_MAX ? nullptr : std::malloc(bytes);  // Volatile, or the call is optimised away.
  const bool granted = block != nullptr;
  std::free(block);
  return granted;
}

}  // namespace gridlight
