#include "core/blizzard/solvers/minute.hpp"

namespace gridlight::blizzard {
namespace {

// Each column takes the value of the one to its left, or to its right.
U8x16 from_left(U8x16 left, U8x16 here) {
  return __builtin_shufflevector(left, here, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
}
U8x16 from_right(U8x16 here, U8x16 right) {
  return __builtin_shufflevector(here, right, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
}

// The row above band 0 is the last band's, one bit down; the row below the last band is band 0's, one bit up.
U8x16 above_first_band(U8x16 last) { return std::bit_cast<U8x16>(std::bit_cast<U16x8>(last) << 1) & 0xFE; }
U8x16 below_last_band(U8x16 first) { return std::bit_cast<U8x16>(std::bit_cast<U16x8>(first) >> 1) & 0x7F; }

template <int kCount>
[[gnu::always_inline]] inline void unrolled(auto body) {
  if constexpr (kCount > 1) unrolled<kCount - 1>(body);
  [[clang::always_inline]] body(kCount - 1);
}

// A cell is in the next layer if it is clear then, and it or a neighbour is in this one. This steps kBands bands, from
// `band` on, across the strips; a block is loaded once, as the right-hand neighbour, and stays in a register.
template <int kBands, bool kWhole>
[[gnu::always_inline]] inline void step_bands(const Strips& strips, Forecast::Planes sky, Block* cells, int band) {
  const int bands = kWhole ? kBands : strips.bands;
  const int wide = kWhole ? Forecast::kUsualWide : strips.wide;
  std::array<U8x16, kBands> left{};
  std::array<U8x16, kBands> here;
  unrolled<kBands>([&](int i) { here[i] = load(cells + band + i); });
#pragma nounroll
  for (int strip = strips.first, end = strip + strips.count; strip < end; ++strip, cells += bands) {
    const Block* const beside = strip + 1 == end ? strips.empty : cells + bands + band;
    const int upright = strip * strips.tall + band;
    const int level = band * wide + strip * kStripWidth;
    const Forecast::Planes at{sky.north + upright, sky.south + upright, sky.east + level, sky.west + level};
    Block* const next = cells + strips.layer_size + band;
    const U8x16 top = kWhole      ? above_first_band(here.back())
                      : band == 0 ? above_first_band(load(cells + bands - 1))
                                  : load(cells + band - 1);
    unrolled<kBands>([&](int i) {
      const U8x16 right = load(beside + i);
      const U8x16 above = i == 0 ? top : left[i - 1];
      const U8x16 below = i + 1 < kBands           ? here[i + 1]
                          : kWhole                 ? below_last_band(left[0])
                          : band + kBands == bands ? below_last_band(load(cells))
                                                   : load(cells + band + kBands);
      const U8x16 near = here[i] | above | below | from_left(left[i], here[i]) | from_right(here[i], right);
      store_vector(next + i, near & load(at.north + i) & load(at.south + i) & load(at.east + i * wide) &
                                 load(at.west + i * wide));
      left[i] = std::exchange(here[i], right);
    });
  }
}

// kBands is the number of bands in a valley of the usual size, and 0 for any other.
template <int kBands>
void step_minute(const Strips& given, const Block* north, const Block* south, const uint8_t* east, const uint8_t* west,
                 Block* cells) {
  const Strips strips = given;
  if constexpr (kBands > 0) {
    step_bands<kBands, true>(strips, {north, south, east, west}, cells, 0);
  } else {
    for (int band = 0; band < strips.bands; band += Forecast::kGroup) {
      step_bands<Forecast::kGroup, false>(strips, {north, south, east, west}, cells, band);
    }
  }
}

}  // namespace

StepMinute step_for(const Forecast& forecast) {
  if (!forecast.is_usual) return step_minute<0>;
  return forecast.bands == 3 ? step_minute<3> : forecast.bands == 4 ? step_minute<4> : step_minute<5>;
}

}  // namespace gridlight::blizzard
