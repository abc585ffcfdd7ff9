// From a label for each run to a label for each cell, four cells at a time and with no branch on the map.
#pragma once

#include <array>
#include <span>

#include "core/grid/simd.hpp"
#include "core/map/regions.hpp"

namespace gridlight {

// By whether five cells are open: for each byte of the last four's labels, the byte to take from the labels of the last
// run started before them and the runs that follow. A wall's bytes are out of range, and so come out as 0.
inline constexpr auto kRunShuffles = [] {
  std::array<std::array<uint8_t, 16>, 32> shuffles{};
  for (uint32_t open = 0; open < 32; ++open) {
    for (int byte = 0; byte < 16; ++byte) {
      const uint32_t cell = 2U << (byte / 4);
      const int run = std::popcount(open & ~(open << 1) & (2 * cell - 2));
      shuffles[open][byte] = (open & cell) != 0 ? 4 * run + byte % 4 : 0xFF;
    }
  }
  return shuffles;
}();

// `runs` counts from 1, and may be read up to three places past the last.
inline void paint_runs(const uint64_t* open, const int32_t* runs, std::span<int32_t> cells) {
  static_assert(kNoRegion == -1);
  uint32_t five = 0;
  const auto next_four = [&](size_t x) {
    five = five >> 4 | ((open[x / 64] >> (x % 64)) & 15) << 1;
    const auto labels = std::bit_cast<U8x16>(~load_vector<I32x4>(runs));
    runs += std::popcount(five & ~(five << 1) & 30);
    return ~std::bit_cast<I32x4>(shuffle_bytes(labels, load_vector<U8x16>(kRunShuffles[five].data())));
  };
  size_t x = 0;
  for (; x + 4 <= cells.size(); x += 4) store_vector(&cells[x], next_four(x));
  const I32x4 last = next_four(x);
  for (; x < cells.size(); ++x) cells[x] = last[x % 4];
}

}  // namespace gridlight
