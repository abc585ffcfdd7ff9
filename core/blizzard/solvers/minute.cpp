#include "core/blizzard/solvers/minute.hpp"

namespace gridlight::blizzard {
namespace {

// The strips to step, and the distances between blocks.
struct Strips {
  int first;
  int count;
  int bands;
  int tall;
  int wide;
  int layer_size;
  const Block* before;
  const Block* after;
};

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
[[gnu::always_inline]] inline void step_bands(const Strips& strips, WeatherTables::Planes planes, Block* cells,
                                              int band) {
  const int bands = kWhole ? kBands : strips.bands;
  const int wide = kWhole ? WeatherTables::kUsualWide : strips.wide;
  std::array<U8x16, kBands> left;
  std::array<U8x16, kBands> here;
  unrolled<kBands>([&](int i) {
    left[i] = load(strips.before);
    here[i] = load(cells + band + i);
  });
  const int tall = kWhole ? WeatherTables::kUsualTall : strips.tall;
  const int vertical = strips.first * tall + band;
  const int horizontal = band * wide + strips.first * kStripWidth;
  WeatherTables::Planes at{planes.north + vertical, planes.south + vertical, planes.east + horizontal,
                           planes.west + horizontal};
  const auto step_strip = [&] [[gnu::always_inline]] (const Block* beside) {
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
      const U8x16 near = here[i] | above | below | bytes_before(left[i], here[i]) | bytes_after(here[i], right);
      store_vector(next + i, near & load(at.north + i) & load(at.south + i) & load(at.east + i * wide) &
                                 load(at.west + i * wide));
      left[i] = std::exchange(here[i], right);
    });
  };
#pragma nounroll
  for (const Block* const last = cells + (strips.count - 1) * bands; cells != last; cells += bands) {
    step_strip(cells + bands + band);
    at = {at.north + tall, at.south + tall, at.east + kStripWidth, at.west + kStripWidth};
  }
  step_strip(strips.after);
}

// kBands is the number of bands in a valley of the usual size, and 0 for any other.
template <int kBands>
[[gnu::noinline]] int32_t sweep_bands(const WeatherTables& tables, const Sweep& sweep, Block* layer, int32_t now,
                                      int32_t until) {
  const int bands = kBands > 0 ? kBands : tables.bands;
  const Strips strips{sweep.first_strip,
                      sweep.last_strip - sweep.first_strip + 1,
                      bands,
                      tables.tall,
                      tables.wide,
                      tables.strips * bands,
                      sweep.before,
                      sweep.after};
  const auto [width, height] = tables.inside;
  const Block* const ground = tables.ground();
  // Without an entry or a goal, its bit is 0 and its position is one that is being stepped.
  const Spot anywhere{strips.first * kStripWidth, 0, 8};
  const Spot entry = sweep.entry.value_or(anywhere);
  const Spot goal = sweep.goal.value_or(anywhere);
  const int entry_vertical = entry.strip() * strips.tall + entry.band;
  const int entry_horizontal = entry.band * strips.wide + entry.strip() * kStripWidth;
  Block entry_bit{};
  entry_bit[entry.lane()] = 1 << entry.bit;

  Point drift{now % width, now % height};
  do {
    drift = {drift.x + 1 == width ? 0 : drift.x + 1, drift.y + 1 == height ? 0 : drift.y + 1};
    const WeatherTables::Planes planes = tables.planes(drift);
    if constexpr (kBands > 0) {
      step_bands<kBands, true>(strips, planes, layer + strips.first * bands, 0);
    } else {
      for (int band = 0; band < bands; band += WeatherTables::kGroup) {
        step_bands<WeatherTables::kGroup, false>(strips, planes, layer + strips.first * bands, band);
      }
    }
    layer += strips.layer_size;
    Block* const door = layer + entry.strip() * bands + entry.band;
    store_vector(door, load(door) | (load(&entry_bit) & load(planes.north + entry_vertical) &
                                     load(planes.south + entry_vertical) & load(planes.east + entry_horizontal) &
                                     load(planes.west + entry_horizontal)));
    if (ground != nullptr) [[unlikely]] {
#pragma GCC unroll 1
      for (int i = strips.first * bands; i < (strips.first + strips.count) * bands; ++i) {
        store_vector(layer + i, load(layer + i) & load(ground + i));
      }
    }
  } while (++now < until && !holds(layer, bands, goal));
  return now;
}

}  // namespace

int32_t sweep_minutes(const WeatherTables& tables, const Sweep& sweep, Block* layer, int32_t from, int32_t until) {
  const auto sweep_for_size = !tables.is_usual    ? sweep_bands<0>
                              : tables.bands == 3 ? sweep_bands<3>
                              : tables.bands == 4 ? sweep_bands<4>
                                                  : sweep_bands<5>;
  return from < until ? sweep_for_size(tables, sweep, layer, from, until) : from;
}

}  // namespace gridlight::blizzard
