// One level of the tuned count: its boards, the ways to reach them, and the moves that leave it.
//
// A game's lag is the levels that it has climbed less the moves that it has played. A die is made of six 1s at most,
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
  uint32_t target;  // A Twin. Once that is looked up, its slot takes the board's place in it.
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
  Outbox sent[kLongestClimb];  // By the levels climbed, less one.
};

// Merges the moves that arrive at a level into its boards.
class Gatherer {
 public:
  explicit Gatherer(MemoryBudget& memory) : slots_(memory), met_(memory), entries_(memory) {}

  // The entries' ways go in `storage`. False if memory ran out.
  bool gather(std::span<Outbox* const> arriving, size_t arrivals, Buffer<uint8_t>& storage);

  // Those of one shape are together: the same lags, and all full or none. Within a shape they stay in the order met,
  // since boards that were met together lead to the same boards.
  std::span<const Entry> entries() const { return {entries_.data(), entries_.size()}; }

 private:
  static constexpr int kShapeBits = 8;

  struct Slot {
    uint32_t key;   // A Twin with all its turn bits set, or 0.
    uint32_t data;  // First the board's lags; then where the ways of lag 0 would be.
  };

  uint32_t* look_up(std::span<Arrival> batch, Lags lags, uint32_t* met);
  uint32_t count_shapes();
  void place(const Eight* ways);
  void add_ways(std::span<const Arrival> batch, Lags lags, Eight* ways);

  Buffer<Slot> slots_;
  Buffer<uint32_t> met_;  // The slots in use; count_shapes() adds each one's shape in the top bits.
  Buffer<Entry> entries_;
  std::array<uint64_t, 1 << kShapeBits> shapes_{};  // Entries in the low half, Eights in the high half.
};

}  // namespace gridlight::cephalopod
