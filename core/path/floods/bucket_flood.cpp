#include "core/path/floods/bucket_flood.hpp"

#include "core/grid/simd.hpp"

namespace gridlight::path {
namespace {

constexpr Cost kUnreached = std::bit_cast<Cost>(double{INFINITY});
constexpr uint32_t kLeastRing = 16;  // More than the most expensive step where costs are digits.
constexpr uint32_t kMostRing = 256;

}  // namespace

[[gnu::cold]] BucketFlood::BucketFlood(MapTables& map, const Plan& plan, double range, double* costs, int32_t* next)
    : geometry_(map.geometry),
      steps_(map, plan, next != nullptr),
      scale_(map, plan),
      range_(static_cast<int64_t>(std::min(range * as_double(scale_.unit), as_double(kUnreached)))),
      costs_(costs),
      next_(next),
      shift_(std::bit_width(scale_.step_at(1.0 / 16)) - 1),
      far_(map.memory()) {
  const auto span = static_cast<uint32_t>(std::min<Cost>(2 * scale_.step_at(0.999) >> shift_, kMostRing - 1));
  while (ring_.size() < std::max(std::bit_ceil(span + 1), kLeastRing)) ring_.emplace_back(map.memory());
}

[[gnu::always_inline]] inline bool BucketFlood::enqueue(Cell cell, Cost cost) {
  if ((cost >> shift_) - level_ >= ring_.size()) [[unlikely]]
    return far_.push({cost, cell});
  ++listed_;
  return ring_[(cost >> shift_) & (ring_.size() - 1)].push(cell);
}

// A cell is listed once in each later bucket that its cost has been in, and is expanded from the lowest.
[[gnu::always_inline]] inline bool BucketFlood::offer(Cell from, Cell to, Cost cost) {
  const auto old = std::bit_cast<Cost>(costs_[to]);
  if (cost > range_) return true;
  costs_[to] = std::bit_cast<double>(cost);
  if (next_ != nullptr) next_[to] = static_cast<int32_t>(from);
  reached += old == kUnreached ? 1 : 0;
  return (cost >> shift_ == old >> shift_ && cost >> shift_ != level_) || enqueue(to, cost);
}

[[gnu::noinline]] bool BucketFlood::offer_if_cheaper(Cell from, Cell to, Cost cost) {
  return cost >= std::bit_cast<Cost>(costs_[to]) || offer(from, to, cost);
}

[[gnu::cold]] bool BucketFlood::add_start(Point start, double cost) {
  const Cell cell = geometry_.cell(start);
  return !steps_.can_stand(cell) || offer_if_cheaper(kNoNode, cell, scaled(scale_.unit, cost));
}

[[gnu::noinline]] bool BucketFlood::spread_by_portals(Cell cell, Cost cost) {
  bool has_room = true;
  steps_.for_each_portal(cell, [&](Cell to, Cost step) { has_room &= offer_if_cheaper(cell, to, cost + step); });
  return has_room;
}

bool BucketFlood::spread(size_t end) {
  const Buffer<Cell>& bucket = ring_[level_ & (ring_.size() - 1)];
  const double* const costs = costs_;
  bool has_room = true;
  for (size_t i = std::exchange(taken_, end); i < end; ++i) {
    const Cell cell = bucket[i];
    const auto cost = std::bit_cast<Cost>(costs[cell]);
    if (cost >> shift_ < level_) continue;
    first_ = std::min(first_, cell);
    last_ = std::max(last_, cell);
    if (steps_.has_portal(cell)) has_room &= spread_by_portals(cell, cost);
    steps_.for_each<Steps::kNoPortals>(cell, 0, [&](Cell to, Cost step, int /*way*/) __attribute__((always_inline)) {
      if (cost + step < std::bit_cast<Cost>(costs[to])) [[unlikely]]
        has_room &= offer(cell, to, cost + step);
    });
  }
  return has_room;
}

bool BucketFlood::open_next_bucket() {
  listed_ -= std::exchange(taken_, 0);
  ring_[level_ & (ring_.size() - 1)].clear();
  level_ = listed_ == 0 && !far_.empty() ? far_.top().cost >> shift_ : level_ + 1;
  for (; !far_.empty() && far_.top().cost >> shift_ == level_; ++listed_) {
    if (!ring_[level_ & (ring_.size() - 1)].push(far_.pop().cell)) return false;
  }
  return true;
}

// No instruction turns two 64-bit numbers into doubles, so each half is put under the exponent at which it is whole.
void BucketFlood::write_lengths(Cell end) {
  using F64x2 = double __attribute__((vector_size(16)));
  const double unit = as_double(scale_.unit);
  double* cost = costs_ + std::exchange(first_, end);
  for (; cost + 2 <= costs_ + end; cost += 2) {
    const auto bits = load_vector<U64x2>(cost);
    const auto high = std::bit_cast<F64x2>(bits >> 32 | std::bit_cast<Cost>(0x1p84));
    const auto low = std::bit_cast<F64x2>((bits & UINT32_MAX) | std::bit_cast<Cost>(0x1p52));
    store_vector(cost, bits == kUnreached ? bits : std::bit_cast<U64x2>((high - (0x1p84 + 0x1p52) + low) / unit));
  }
  if (cost != costs_ + end && *cost != INFINITY) *cost = as_double(std::bit_cast<Cost>(*cost)) / unit;
}

Progress BucketFlood::advance(Context& context) {
  while (listed_ > 0 || !far_.empty()) {
    const size_t count = std::min<size_t>(ring_[level_ & (ring_.size() - 1)].size() - taken_, kStretch);
    if (!(count == 0 ? open_next_bucket() : spread(taken_ + count))) return Progress::OutOfMemory;
    if (context.spend(static_cast<int64_t>(count))) return Progress::Running;
  }
  while (first_ <= last_) {
    write_lengths(std::min<Cell>(first_ + kStretch, last_ + 1));
    if (context.spend(kStretch / 32)) return Progress::Running;
  }
  return Progress::Exhausted;
}

}  // namespace gridlight::path
