// One level of `symmetric`: its boards, the ways to reach them, and the moves that leave it.
//
// A game's lag is the levels that it has climbed minus the moves that it has played. A die is made of six 1s at most,
// which can add 3 to the lag, so a set of lags fits a word.
#pragma once

#include "core/cephalopod/twins.hpp"
#include "core/memory/buffer.hpp"

namespace gridlight::cephalopod {

using Lags = uint32_t;

inline constexpr int kLongestClimb = 3;

// How many lags lie from the least to the greatest. A board keeps that many Eights of ways, in a row.
inline int span_of(Lags lags) { return std::bit_width(lags) - std::countr_zero(lags); }

struct Entry {
  Board board;
  Lags lags;
  const Eight* ways;  // Those of its least lag.
};

// One move, on its way to the level that it reaches.
struct Arrival {
  uintptr_t target;  // A Twin. Once that is looked up, the address of its record takes the board's place in it.
  const Eight* ways;
};

// Moves that climb equally far, in batches that have the same lags.
struct Outbox {
  struct Batch {
    Lags lags;
    uint32_t end;
  };

  explicit Outbox(MemoryBudget& memory) : arrivals(memory), batches(memory) {}

  Buffer<Arrival> arrivals;
  Buffer<Batch> batches;
};

struct Level {
  explicit Level(MemoryBudget& memory) : ways(memory), sent{Outbox(memory), Outbox(memory), Outbox(memory)} {}

  Buffer<uint8_t> ways;        // Eights, from the first address that is a multiple of their size.
  Outbox sent[kLongestClimb];  // By the levels climbed, minus one.
};

// Merges the moves that arrive at a level into its boards.
class Gatherer {
 public:
  explicit Gatherer(MemoryBudget& memory) : slots_(memory), records_(memory), later_(memory), entries_(memory) {}

  // The entries' ways go in `storage`. False if memory ran out.
  bool gather(std::span<Outbox* const> arriving, size_t arrivals, Buffer<uint8_t>& storage);

  // Those of one shape are together: the same lags, and all full or with about as many empty cells. Within a shape they
  // stay in the order met, since boards that were met together lead to the same boards.
  std::span<const Entry> entries() const { return {entries_.data(), entries_.size()}; }

 private:
  static constexpr int kShapeBits = 9;

  // Aligned, so that its address leaves three bits for a transform.
  struct alignas(8) Record {
    Board board;
    uint32_t data;  // First the board's lags; then where the ways of lag 0 would be.
  };

  struct Slot {
    Record* record;  // Null if it is free.
  };

  Record* look_up(std::span<Arrival> batch, Lags lags, Record* end);
  uint32_t chain_shapes();
  void place(const Eight* ways);
  void add_ways(std::span<const Arrival> batch, Lags lags, Eight* ways);

  // Boards are numbered from 1 as they are met. Only look_up() reads the hash table, whose reads are scattered; the
  // other passes go by number, and stay in the cache.
  Buffer<Slot> slots_;
  Buffer<Record> records_;
  Buffer<uint32_t> later_;  // By number: the next board of the same shape, or 0.
  Buffer<Entry> entries_;
  std::array<uint32_t, 1 << kShapeBits> first_of_shape_{};
};

}  // namespace gridlight::cephalopod
