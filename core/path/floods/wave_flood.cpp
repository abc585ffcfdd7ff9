#include "core/path/floods/wave_flood.hpp"

#include "core/grid/simd.hpp"

namespace gridlight::path {

WaveFlood::WaveFlood(Extent extent, MemoryBudget& memory) : extent_(extent), memory_(memory), weights_(memory) {}

[[gnu::cold]] bool WaveFlood::restart(Output output, uint32_t heaviest) {
  output_ = output;
  level_ = 0;
  while (ring_.size() < std::bit_ceil(heaviest + 1)) ring_.emplace_back(memory_);
  return weights_.assign_zeros((extent_.width + 1) * (extent_.height + 2));
}

void WaveFlood::set_row(int y, const uint8_t* walls, const uint8_t* weights) {
  const int width = extent_.width;
  uint8_t* __restrict const row = &weights_[(y + 1) * (width + 1)];
  if (weights != nullptr) {
    std::memcpy(row, weights + y * width, width);
  } else {
    std::memset(row, 1, width);
  }
  if (walls == nullptr) return;
  walls += y * width;
  int x = 0;
  for (; x + 16 <= width; x += 16)
    store_vector(row + x, load_vector<I8x16>(row + x) & (load_vector<U8x16>(walls + x) == 0));
#pragma clang loop vectorize(disable) unroll(disable)
  for (; x < width; ++x) row[x] &= walls[x] == 0 ? 0xFF : 0;
}

// Going towards the starts, a cell's level counts its own weight, which its neighbours pay to enter it.
[[gnu::cold]] bool WaveFlood::add_start(Point start) {
  const Entry entry{Cell((start.y + 1) * (extent_.width + 1) + start.x), Cell(extent_.index(start))};
  const uint8_t weight = std::exchange(weights_[entry.place], 0);
  if (weight == 0) return true;
  ++reached;
  if (output_.costs != nullptr) {
    output_.costs[entry.cell] = 0;
  } else {
    output_.levels[entry.cell] = 0;
  }
  return ring_[output_.next != nullptr ? weight : 0].push(entry);
}

// Whether a neighbour is new is a coin toss, so the new ones are first listed without a branch.
bool WaveFlood::spread(std::span<const Entry> front) {
  struct Fresh {
    Entry entry;
    Cell from;
    uint32_t weight;
  };
  static_assert(sizeof(Fresh) == sizeof(U32x4));
  Fresh listed[4 * kAtOnce];
  Fresh* end = listed;
  uint8_t* const weights = weights_.data();
  const uint32_t width = extent_.width;
  for (const auto [place, cell] : front) {
    const U32x4 here{place, cell, cell, 0};  // A Fresh, so that each takes one addition and one store.
    const auto list = [&](uint32_t across, uint32_t down) __attribute__((always_inline)) {
      const uint32_t beside = place + across + down * (width + 1);
      const uint32_t weight = std::exchange(weights[beside], 0);
      store_vector(end, here + U32x4{across + down * (width + 1), across + down * width, 0, 0});
      end->weight = weight;
      end += weight != 0 ? 1 : 0;
    };
    list(0, -1);
    list(1, 0);
    list(0, 1);
    list(-1, 0);
  }

  const auto [levels, costs, next, range] = output_;
  Buffer<Entry>* const ring = ring_.data();
  const uint32_t last = ring_.size() - 1;
  const uint32_t level = level_;
  int32_t count = 0;
  for (const auto& [entry, from, weight] : std::span(listed, end)) {
    if (costs == nullptr) {
      levels[entry.cell] = level + weight;
    } else {
      const double cost = static_cast<int32_t>(next != nullptr ? level : level + weight);
      if (cost > range) continue;
      costs[entry.cell] = cost;
      if (next != nullptr) next[entry.cell] = static_cast<int32_t>(from);
    }
    ++count;
    if (!ring[(level + weight) & last].push(entry)) return false;
  }
  reached += count;
  return true;
}

Progress WaveFlood::advance(Context& context) {
  for (size_t empty = 0; empty < ring_.size();) {
    Buffer<Entry>& bucket = ring_[level_ & (ring_.size() - 1)];
    const size_t count = std::min<size_t>(bucket.size() - taken_, kAtOnce);
    if (count == 0) {
      bucket.clear();
      taken_ = 0;
      ++level_;
      ++empty;
      continue;
    }
    empty = 0;
    if (!spread({&bucket[std::exchange(taken_, taken_ + count)], count})) return Progress::OutOfMemory;
    if (context.spend(1 + static_cast<int64_t>(count) / 4)) return Progress::Running;
  }
  return Progress::Exhausted;
}

}  // namespace gridlight::path
