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
U8x16 above_first_band(U8x16 last) { return last + last; }
U8x16 below_last_band(U8x16 first) { return std::bit_cast<U8x16>(std::bit_cast<U16x8>(first) >> 1) & 0x7F; }

struct Neighbourhood {
  const Block* left;
  const Block* middle;
  const Block* right;
  U8x16 above;
  U8x16 below;
};

// A cell is in the next layer if it is clear then, and it or a neighbour is in this one.
template <int kBands>
[[gnu::always_inline]] inline void step_bands(Neighbourhood now, Forecast::Planes sky, int wide, Block* next) {
  U8x16 above = now.above;
  U8x16 here = load(now.middle);
#pragma unroll
  for (int band = 0; band < kBands; ++band) {
    const U8x16 below = band + 1 < kBands ? load(now.middle + band + 1) : now.below;
    const U8x16 beside = from_left(load(now.left + band), here) | from_right(here, load(now.right + band));
    const U8x16 clear =
        load(sky.north + band) & load(sky.south + band) & load(sky.east + band * wide) & load(sky.west + band * wide);
    store_vector(next + band, (here | above | below | beside) & clear);
    above = std::exchange(here, below);
  }
}

// kBands is the number of bands in a valley of the usual size, and 0 for any other.
template <int kBands>
void step_minute(const Strips& given, const Block* north, const Block* south, const uint8_t* east, const uint8_t* west,
                 Block* cells) {
  const Strips strips = given;
  const int bands = kBands > 0 ? kBands : strips.bands;
  const Block* left = strips.empty;
#pragma nounroll
  for (int strip = strips.first, end = strip + strips.count; strip < end; ++strip) {
    const Block* const right = strip + 1 == end ? strips.empty : cells + bands;
    const Forecast::Planes sky{north + strip * strips.tall, south + strip * strips.tall, east + strip * kStripWidth,
                               west + strip * kStripWidth};
    const U8x16 top = above_first_band(load(cells + bands - 1));
    const U8x16 bottom = below_last_band(load(cells));
    Block* const next = cells + strips.layer_size;
    if constexpr (kBands > 0) {
      step_bands<kBands>({left, cells, right, top, bottom}, sky, Forecast::kUsualWide, next);
    } else {
      constexpr int kGroup = Forecast::kGroup;
#pragma nounroll
      for (int band = 0; band < bands; band += kGroup) {
        step_bands<kGroup>(
            {left + band, cells + band, right + band, band == 0 ? top : load(cells + band - 1),
             band + kGroup == bands ? bottom : load(cells + band + kGroup)},
            {sky.north + band, sky.south + band, sky.east + band * strips.wide, sky.west + band * strips.wide},
            strips.wide, next + band);
      }
    }
    left = std::exchange(cells, cells + bands);
  }
}

}  // namespace

StepMinute step_for(const Forecast& forecast) {
  if (!forecast.is_usual) return step_minute<0>;
  return forecast.bands == 3 ? step_minute<3> : forecast.bands == 4 ? step_minute<4> : step_minute<5>;
}

}  // namespace gridlight::blizzard
