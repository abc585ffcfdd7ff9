// One row of a map as its runs of floor cells, listed without a branch on what the row holds.
#pragma once

#include "core/grid/simd.hpp"
#include "core/memory/buffer.hpp"

namespace gridlight {

// By byte: where its set bits are, and how many lie at or below each place.
struct ByteLists {
  U16x8 places[256]{};
  U16x8 counts[256]{};

  [[gnu::noinline]] ByteLists() {
#pragma GCC unroll 1
    for (uint32_t entry = 0; entry < 256 * 8; ++entry) {
      const uint32_t byte = entry / 8;
      const uint32_t bit = entry % 8;
      const int count = std::popcount(byte & ((2U << bit) - 1));
      counts[byte][bit] = count;
      if ((byte >> bit & 1) != 0) places[byte][count - 1] = bit;
    }
  }
};

inline const ByteLists& byte_lists() {
  static const ByteLists kLists;
  return kLists;
}

// Bit i is set if cell i is open.
inline uint32_t open_among_sixteen(const uint8_t* walls) { return lane_bits(load_vector<U8x16>(walls) == 0); }

// The same for the few cells at the end of a row, past which nothing may be read.
inline uint32_t open_among(const uint8_t* walls, int count) {
  uint32_t open = 0;
#pragma GCC unroll 1
  while (count > 0) open = open * 2 + (walls[--count] == 0 ? 1 : 0);
  return open;
}

// An edge is a column whose cell differs from the one to its left, with walls taken to lie beyond both ends.
class RunRow {
 public:
  explicit RunRow(MemoryBudget& memory) : edges_(memory), counts_(memory) {}

  // A row of walls. False if the budget does not allow it.
  [[nodiscard]] bool reset(int32_t width) {
    width_ = width;
    return edges_.assign_zeros(width + 24) && counts_.assign_zeros(width + 24);
  }

  int32_t run_count() const { return run_count_; }
  // Run i starts at edge 2i, and ends just before edge 2i + 1. Up to 16 more can be read, and looked up below.
  const uint16_t* edges() const { return edges_.data(); }
  // By column, from -1 to the width: the edges at or before it. That is odd for a floor cell.
  const uint16_t* edges_up_to() const { return counts_.data() + 8; }

  // Eight columns at a time, by table. All eight places of a list are written, and the next list overwrites the spare
  // ones.
  [[gnu::noinline]] void read(const uint8_t* walls) {
    const ByteLists& lists = byte_lists();
    uint16_t* edge = edges_.data();
    uint16_t* counts = counts_.data();
    U16x8 column{};
    U16x8 passed{};
    uint32_t before = 0;
    const auto list_eight = [&](uint32_t byte) {
      store_vector(edge, column + lists.places[byte]);
      edge += std::popcount(byte);
      column += 8;
      const U16x8 counted = passed + lists.counts[byte];
      store_vector(counts += 8, counted);
      passed = __builtin_shufflevector(counted, counted, 7, 7, 7, 7, 7, 7, 7, 7);
    };
    const auto list = [&](uint64_t open, int count) __attribute__((always_inline)) {
      const uint64_t edges = open ^ (open * 2 + before);
      before = open >> (count - 1);
      for (int i = 0; i < count; i += 8) list_eight(edges >> i & 0xFF);
    };
    const uint8_t* const rest = walls + width_ / 16 * 16;
    for (; rest - walls >= 64; walls += 64) {
      uint64_t open = 0;
      for (int i = 0; i < 64; i += 16) open |= uint64_t{open_among_sixteen(walls + i)} << i;
      list(open, 64);
    }
#pragma GCC unroll 1
    for (; walls != rest; walls += 16) list(open_among_sixteen(walls), 16);
    list(open_among(rest, width_ % 16), 16);
    run_count_ = static_cast<int32_t>(edge - edges_.data()) / 2;
  }

 private:
  int32_t width_ = 0;
  int32_t run_count_ = 0;
  Buffer<uint16_t> edges_;
  Buffer<uint16_t> counts_;
};

// A lane holds one run: its start in the low half, and its end in the high one.
inline U32x4 lengths_of_four(const uint16_t* edges) {
  const auto runs = load_vector<U32x4>(edges);
  return (runs >> 16) - (runs & 0xFFFF);
}

// The runs of the row above that a run touches.
template <class Index>
struct Contacts {
  Index first;
  Index end;
};

// Finds contacts by counting the edges of the row above that lie to the left of a run's two ends.
class RowAbove {
 public:
  RowAbove(const RunRow& row, int neighbours)
      : at_begin_(row.edges_up_to() - (neighbours == 8 ? 1 : 0)),
        at_end_(row.edges_up_to() - (neighbours == 8 ? 0 : 1)) {}

  Contacts<uint32_t> contacts(uint32_t begin, uint32_t end) const {
    return {at_begin_[begin] / 2U, (at_end_[end] + 1U) / 2};
  }

  Contacts<I16x8> contacts_of_eight(const uint16_t* edges) const {
    const auto gather = [](const uint16_t* counts, const uint16_t* at) {
      return std::bit_cast<I16x8>(U16x8{counts[at[0]], counts[at[2]], counts[at[4]], counts[at[6]], counts[at[8]],
                                        counts[at[10]], counts[at[12]], counts[at[14]]});
    };
    return {gather(at_begin_, edges) >> 1, (gather(at_end_, edges + 1) + 1) >> 1};
  }

 private:
  const uint16_t* at_begin_;
  const uint16_t* at_end_;
};

}  // namespace gridlight
