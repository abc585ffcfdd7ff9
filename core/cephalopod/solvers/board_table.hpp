// Hash tables keyed by a board.
#pragma once

#include "core/cephalopod/method.hpp"

namespace gridlight::cephalopod {

// 2^32 over the golden ratio. The top bits of a product depend on every cell.
inline constexpr uint32_t kGoldenMultiplier = 0x9E3779B1;

// From a board to one word, by open addressing; at most five eighths full.
class BoardTable {
 public:
  struct Slot {
    uint32_t key;  // The board's complement, so that a free slot is zeros.
    uint32_t value;

    bool is_used() const { return key != 0; }
  };

  explicit BoardTable(MemoryBudget& memory, Hash hash = Hash::Multiply)
      : memory_(&memory), slots_(memory), hash_(hash) {}

  // Call it before find(). Slots move when the table grows.
  [[nodiscard]] bool make_room(uint32_t more) { return size_ + more <= most_ || grow(size_ + more); }

  // The board's slot, or the free one where it belongs.
  Slot& find(Board board) {
    const uint32_t mask = slots_.size() - 1;
    uint32_t at = hash_ == Hash::Fnv ? fnv(board) & mask : board * kGoldenMultiplier >> shift_;
    while (slots_[at].is_used() && slots_[at].key != ~board) at = (at + 1) & mask;
    return slots_[at];
  }

  void fill(Slot& slot, Board board, uint32_t value) {
    slot = {~board, value};
    ++size_;
  }

  // Takes time in proportion to what it held.
  void clear();

 private:
  static constexpr uint32_t fnv(Board board) {
    uint32_t hash = 2166136261;
    for (int shift = 0; shift < 32; shift += 8) hash = (hash ^ (board >> shift & 255)) * 16777619;
    return hash;
  }

  bool grow(uint32_t size);
  bool reset_for(uint32_t size);

  MemoryBudget* memory_;
  Buffer<Slot> slots_;
  Hash hash_;
  uint32_t size_ = 0;
  uint32_t most_ = 0;
  int shift_ = 0;
};

struct Reached {
  Board board;
  uint32_t ways;
};

// Counts the ways to reach each board, and keeps the boards in the order in which they were first reached.
class Tally {
 public:
  explicit Tally(MemoryBudget& memory, Hash hash = Hash::Multiply) : table_(memory, hash), reached_(memory) {}

  [[nodiscard]] bool make_room(uint32_t more) { return table_.make_room(more) && reached_.make_room(more); }

  // After make_room(). True if the board is new.
  bool add(Board board, uint32_t ways) {
    BoardTable::Slot& slot = table_.find(board);
    if (slot.is_used()) {
      reached_[slot.value].ways += ways;
      return false;
    }
    table_.fill(slot, board, reached_.size());
    reached_.push_in_room({board, ways});
    return true;
  }

  size_t size() const { return reached_.size(); }

  // Replaces what `into` holds, and starts afresh.
  void move_into(Buffer<Reached>& into) {
    into.swap(reached_);
    reached_.clear();
    table_.clear();
  }

 private:
  BoardTable table_;
  Buffer<Reached> reached_;
};

}  // namespace gridlight::cephalopod
