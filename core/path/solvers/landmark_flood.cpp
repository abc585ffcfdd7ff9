#include "core/path/solvers/landmark_flood.hpp"

namespace gridlight::path {
namespace {

constexpr uint32_t kUnreached = UINT32_MAX;
// Distances stop growing here, far beyond what the table holds, so that none overflows.
constexpr uint32_t kFarthest = kUnreached - 2 * LevelQueue::kRing;

}  // namespace

[[gnu::cold]] LandmarkFlood::LandmarkFlood(const Geometry& geometry, const Moves& moves, const Regions& regions,
                                           const uint8_t* weights, double diagonal_cost, MemoryBudget& memory)
    : geometry_(geometry),
      moves_(moves.rule == Diagonal::None ? nullptr : moves.from.data()),
      regions_(regions),
      weights_(weights),
      reached_(memory),
      nearest_(memory),
      remotest_(memory),
      queue_(std::make_unique<LevelQueue>(memory)),
      wave_(geometry.extent, memory) {
  for (int weight = 0; weight < 256; ++weight) {
    surcharges_[256 + weight] = static_cast<uint8_t>(std::min(2 * (diagonal_cost - 1) * weight + 1e-12, 255.0));
  }
}

[[gnu::cold]] bool LandmarkFlood::allocate() {
  const int32_t area = geometry_.extent.area();
  if (!reached_.assign(area, kUnreached) || !nearest_.assign_zeros(area) || !remotest_.resize(regions_.count()))
    return false;
  for (Cell cell = area; cell-- > 0;) {
    if (regions_.labels[cell] != kNoRegion) remotest_[regions_.labels[cell]].cell = cell;
  }
  return true;
}

[[gnu::cold]] bool LandmarkFlood::begin(int lane, uint16_t* table, int lanes) {
  table_ = table;
  lane_ = lane;
  lanes_ = lanes;
  gathered_ = farthest = 0;
  rows_set_ = 0;
  if (!queue_->restart(0, 0)) return false;
  for (Remote& remote : remotest_) {
    remote = {0, remote.cell, weights_[remote.cell]};
    reached_[remote.cell] = 0;
    if (moves_ != nullptr && !queue_->push({.id = remote.cell})) return false;
  }
  return moves_ != nullptr || wave_.restart({.levels = reached_.data()}, UINT8_MAX);
}

bool LandmarkFlood::spread() {
  LevelQueue& queue = *queue_;
  const std::array<int32_t, 8> offsets = geometry_.offsets;
  const uint8_t* const weights = weights_;
  uint32_t* const reached = reached_.data();
  for (int left = kStretch; left > 0 && !queue.empty(); --left) {
    const auto [level, tie, cell] = queue.pop();
    const uint32_t distance = reached[cell];
    if (distance != level || distance >= kFarthest) continue;
    const uint32_t weight = weights[cell];
    for (Directions ways = moves_[cell]; ways != 0;) {
      const Direction direction = take_first(ways);
      const Cell next = cell + offsets[direction];
      const uint32_t other = weights[next];
      const uint32_t offered = distance + weight + other + surcharges_[(direction & 1) * 256 + std::min(weight, other)];
      if (offered >= reached[next]) continue;
      reached[next] = offered;
      if (!queue.push({.priority = offered, .id = next})) return false;
    }
  }
  return true;
}

// It also leaves the cells unreached for the next flood. A wall's lanes are never read.
void LandmarkFlood::gather(Cell end) {
  const int32_t* const labels = regions_.labels.data();
  const uint8_t* const weights = weights_;
  uint32_t* const reached = reached_.data();
  uint32_t* const nearest = nearest_.data();
  const uint32_t lanes = lanes_;
  uint16_t* const lane = table_ + std::max(lane_, 0);
  // The wave counts only the cell entered, which is half of the way there and back but for the two ends.
  const uint32_t is_wave = moves_ == nullptr ? 1 : 0;
  const uint32_t forgotten = lane_ > 0 ? 0 : kUnreached;
  for (Cell cell = std::exchange(gathered_, end); cell < end;) {
    const int32_t region = labels[cell];
    if (region == kNoRegion) {
      ++cell;
      continue;
    }
    Remote remote = remotest_[region];
    for (; cell < end && labels[cell] == region; ++cell) {
      const uint32_t distance =
          (std::exchange(reached[cell], kUnreached) << is_wave) + ((remote.source_weight - weights[cell]) & -is_wave);
      lane[cell * lanes] = std::min<uint32_t>(distance, UINT16_MAX);
      nearest[cell] = std::min(nearest[cell] | forgotten, distance);
      if (nearest[cell] > remote.distance) [[unlikely]]
        remote = {nearest[cell], cell, remote.source_weight};
    }
    remotest_[region] = remote;
    farthest = std::max(farthest, remote.distance);
  }
}

[[gnu::cold]] Progress LandmarkFlood::flood(Context& context) {
  while (!queue_->empty()) {
    if (!spread()) return Progress::OutOfMemory;
    if (context.spend(kStretch / 4)) return Progress::Running;
  }
  if (moves_ != nullptr) return Progress::Exhausted;
  while (rows_set_ < geometry_.extent.height) {
    wave_.set_row(rows_set_++, nullptr, weights_);
    for (size_t region = 0; rows_set_ == geometry_.extent.height && region < remotest_.size(); ++region) {
      if (!wave_.add_start(geometry_.point(remotest_[region].cell))) return Progress::OutOfMemory;
    }
    if (context.spend(1 + geometry_.extent.width / 256)) return Progress::Running;
  }
  return wave_.advance(context);
}

Progress LandmarkFlood::advance(Context& context) {
  if (const Progress progress = gathered_ > 0 ? Progress::Exhausted : flood(context); progress != Progress::Exhausted)
    return progress;
  for (const Cell area = geometry_.extent.area(); gathered_ < area;) {
    gather(std::min<Cell>(gathered_ + kStretch, area));
    if (context.spend(kStretch / 16)) return Progress::Running;
  }
  return Progress::Exhausted;
}

}  // namespace gridlight::path
