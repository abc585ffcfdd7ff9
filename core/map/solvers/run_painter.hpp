// Gives each cell of a row the number of its run, without a branch on what the row holds.
#pragma once

#include <span>

#include "core/map/solvers/run_row.hpp"

namespace gridlight {

// Eight cells hold this many runs at most. So one vector has all their numbers, and two shuffles of it paint the cells.
inline constexpr int kRunsInEight = 4;

// By the floor cells among eight: the bytes that each cell takes from that vector, and how many runs there are.
struct RunShuffles {
  U32x4 picks[256][2]{};
  uint8_t runs[256]{};

  [[gnu::noinline]] RunShuffles() {
#pragma GCC unroll 1
    for (uint32_t entry = 0; entry < 256 * 8; ++entry) {
      const uint32_t open = entry / 8;
      const uint32_t bit = entry % 8;
      runs[open] = std::popcount(open & ~(open << 1) & ((2U << bit) - 1));
      picks[open][bit / 4][bit % 4] = (open >> bit & 1) != 0 ? 0x03020100U + 0x04040404U * (runs[open] - 1) : ~0U;
    }
  }
};

// A wall gets -1. `numbers` has one for each run, and kRunsInEight more can be read.
inline void paint_runs(const uint8_t* walls, const int32_t* numbers, std::span<int32_t> row) {
  static const RunShuffles kShuffles;
  uint32_t continuing = 0;
  const auto paint_eight = [&](uint32_t open, int32_t* cells) {
    numbers -= open & continuing;
    const U8x16 complements = ~load_vector<U8x16>(numbers);  // A shuffle can give 0, but not -1.
    store_vector(cells, ~shuffle_bytes(complements, std::bit_cast<U8x16>(kShuffles.picks[open][0])));
    store_vector(cells + 4, ~shuffle_bytes(complements, std::bit_cast<U8x16>(kShuffles.picks[open][1])));
    numbers += kShuffles.runs[open];
    continuing = open >> 7;
  };
  const auto paint_sixteen = [&](uint32_t open, int32_t* cells) {
    paint_eight(open & 0xFF, cells);
    paint_eight(open >> 8, cells + 8);
  };
  const size_t whole = row.size() / 16 * 16;
  for (size_t x = 0; x < whole; x += 16) paint_sixteen(open_among_sixteen(walls + x), row.data() + x);
  int32_t last_cells[16];
  paint_sixteen(open_among(walls + whole, static_cast<int>(row.size() - whole)), last_cells);
  std::memcpy(row.data() + whole, last_cells, (row.size() - whole) * sizeof(int32_t));
}

}  // namespace gridlight
