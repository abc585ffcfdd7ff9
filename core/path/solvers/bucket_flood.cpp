#include "core/path/solvers/bucket_flood.hpp"

namespace gridlight::path {

BucketFlood::BucketFlood(PreparedMap& map, Diagonal rule, double range, double* costs, int32_t* next)
    : geometry_(map.geometry),
      moves_(map.moves(rule).from.data()),
      cell_costs_(map.digit_costs()),
      range_(range),
      costs_(costs),
      next_(next) {
  ring_.reserve(kRing);
#pragma GCC unroll 1
  while (ring_.size() < kRing) ring_.emplace_back(map.memory());
}

bool BucketFlood::add_start(Cell cell) { return std::exchange(costs_[cell], 0) == 0 || ring_[0].push(cell); }

// A cell is listed once in each bucket that its cost has been in, and is taken from the lowest.
template <bool kTowards>
bool BucketFlood::spread(size_t end) {
  constexpr double kLengths[]{1, as_length(kDiagonal)};
  const Cell* const cells = ring_[level_ % kRing].data();
  const std::array<int32_t, 8> offsets = geometry_.offsets;
  const char* const cell_costs = cell_costs_;
  double* const costs = costs_;
  const double level = level_;
  const double range = range_;
  for (size_t i = std::exchange(taken_, end); i < end; ++i) {
    const Cell cell = cells[i];
    const double cost = costs[cell];
    if (cost < level) continue;
    ++expanded;
    for (Directions ways = moves_[cell]; ways != 0;) {
      const Direction direction = take_first(ways);
      const Cell beside = cell + offsets[direction];
      const double old = costs[beside];
      const double offered =
          cost + kLengths[direction & 1] * (cell_costs == nullptr ? 1 : cell_costs[kTowards ? cell : beside]);
      if (offered >= old || offered > range) continue;
      costs[beside] = offered;
      if constexpr (kTowards) next_[beside] = static_cast<int32_t>(cell);
      const auto bucket = static_cast<int32_t>(offered);
      if (old >= bucket + 1 && !ring_[bucket % kRing].push(beside)) return false;
    }
  }
  return true;
}

Progress BucketFlood::advance(Context& context) {
  for (uint32_t empty = 0; empty < kRing;) {
    Buffer<Cell>& bucket = ring_[level_ % kRing];
    const size_t count = std::min<size_t>(bucket.size() - taken_, kStretch);
    if (count == 0) {
      bucket.clear();
      taken_ = 0;
      ++level_;
      ++empty;
      continue;
    }
    empty = 0;
    if (!(next_ != nullptr ? spread<true>(taken_ + count) : spread<false>(taken_ + count)))
      return Progress::OutOfMemory;
    if (context.spend(static_cast<int64_t>(count))) return Progress::Running;
  }
  return Progress::Exhausted;
}

}  // namespace gridlight::path
