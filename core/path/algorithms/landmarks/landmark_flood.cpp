#include "core/path/algorithms/landmarks/landmark_flood.hpp"

namespace gridlight::path {
namespace {

constexpr int kCorners = 4;  // The landmarks from which the edge of a region is told.
constexpr uint32_t kUnreached = UINT32_MAX;
// Distances stop growing here, far beyond what the table holds, so that none overflows.
constexpr uint32_t kFarthest = kUnreached - 4 * LandmarkGraph::kLongestEdge;

}  // namespace

[[gnu::cold]] LandmarkFlood::LandmarkFlood(MapTables& map, LandmarkGraph& graph, const Regions& regions,
                                           bool favours_edge)
    : geometry_(map.geometry),
      graph_(graph),
      regions_(regions),
      favours_edge_(favours_edge),
      reached_(map.memory()),
      nearest_(map.memory()),
      edge_bonus_(map.memory()),
      remotest_(map.memory()),
      queue_(std::make_unique<Queue>(map.memory())),
      wave_(geometry_.extent, map.memory()) {}

[[gnu::cold]] bool LandmarkFlood::allocate() {
  const int32_t area = geometry_.extent.area();
  const int32_t nodes = area << graph_.axis_bits;
  if (!reached_.assign(nodes, kUnreached) || !nearest_.assign_zeros(nodes) || !edge_bonus_.assign_zeros(nodes) ||
      !remotest_.resize(regions_.count()))
    return false;
  for (Cell cell = area; cell-- > 0;) {
    if (regions_.labels[cell] != kNoRegion) remotest_[regions_.labels[cell]].node = cell << graph_.axis_bits;
  }
  return true;
}

[[gnu::cold]] bool LandmarkFlood::begin(int lane, uint16_t* table, int lanes, bool uses_wave) {
  uses_wave_ = uses_wave;
  table_ = table;
  lane_ = lane;
  lanes_ = lanes;
  gathered_ = farthest = 0;
  rows_set_ = 0;
  if (!queue_->restart(0, 0)) return false;
  for (Remote& remote : remotest_) {
    remote = {0, remote.node, graph_.weights[remote.node >> graph_.axis_bits]};
    reached_[remote.node] = 0;
    if (!uses_wave_ && !queue_->push({.id = remote.node})) return false;
  }
  return !uses_wave_ || wave_.restart({.levels = reached_.data()}, UINT8_MAX);
}

template <bool kIsPlain>
bool LandmarkFlood::spread() {
  Queue& queue = *queue_;
  uint32_t* const reached = reached_.data();
  bool has_room = true;
  for (int left = kStretch; left > 0 && !queue.empty(); --left) {
    const auto [level, tie, node] = queue.pop();
    const uint32_t distance = reached[node];
    if (distance != level || distance >= kFarthest) continue;
    graph_.for_each_edge<kIsPlain>(node, [&](uint32_t next, uint32_t length) __attribute__((always_inline)) {
      if (distance + length >= reached[next]) return;
      reached[next] = distance + length;
      has_room &= queue.push({.priority = distance + length, .id = next});
    });
  }
  return has_room;
}

// It also leaves the cells unreached for the next flood. A wall's lanes are never read.
template <bool kHasAxes>
void LandmarkFlood::gather(uint32_t end) {
  const int32_t* const labels = regions_.labels.data();
  const uint8_t* const weights = graph_.weights;
  uint32_t* const reached = reached_.data();
  uint32_t* const nearest = nearest_.data();
  const int bits = kHasAxes ? graph_.axis_bits : 0;
  const uint32_t lanes = lanes_;
  uint16_t* const lane = table_ + std::max(lane_, 0);
  // The wave counts only the node entered, which is half of the way there and back but for the two ends.
  const uint32_t is_wave = uses_wave_ ? 1 : 0;
  uint16_t* const bonus = edge_bonus_.data();
  const bool measures_edge = lane_ >= 0 && lane_ < kCorners;
  const uint32_t bonus_mask = favours_edge_ && lane_ >= kCorners - 1 ? UINT16_MAX : 0;
  const uint32_t forgotten = lane_ > 0 ? 0 : kUnreached;
  for (uint32_t node = std::exchange(gathered_, end); node < end;) {
    const int32_t region = labels[node >> bits];
    if (region == kNoRegion) {
      ++node;
      continue;
    }
    Remote remote = remotest_[region];
    for (; node < end && labels[node >> bits] == region; ++node) {
      const uint32_t distance = (std::exchange(reached[node], kUnreached) << is_wave) +
                                ((remote.source_weight - weights[node >> bits]) & -is_wave);
      lane[node * lanes] = std::min<uint32_t>(distance, UINT16_MAX);
      nearest[node] = std::min(nearest[node] | forgotten, distance);
      // One-way cells can leave a part of a region that no move joins to the rest.
      if (measures_edge) bonus[node] = std::max<uint32_t>(bonus[node], lane[node * lanes] / 2);
      const uint32_t score = nearest[node] + (bonus[node] & bonus_mask);
      if (score > remote.distance && distance != kUnreached) [[unlikely]]
        remote = {score, node, remote.source_weight};
    }
    remotest_[region] = remote;
    farthest = std::max(farthest, remote.distance);
  }
}

[[gnu::cold]] Progress LandmarkFlood::flood(Context& context) {
  while (!queue_->empty()) {
    if (!(graph_.is_plain && kEdition == Edition::Whole ? spread<true>() : spread<false>()))
      return Progress::OutOfMemory;
    if (context.spend(kStretch / 4)) return Progress::Running;
  }
  if (!uses_wave_) return Progress::Exhausted;
  while (rows_set_ < geometry_.extent.height) {
    wave_.set_row(rows_set_++, graph_.blocked, graph_.weights);
    for (size_t region = 0; rows_set_ == geometry_.extent.height && region < remotest_.size(); ++region) {
      if (!wave_.add_start(geometry_.point(remotest_[region].node))) return Progress::OutOfMemory;
    }
    if (context.spend(1 + geometry_.extent.width / 256)) return Progress::Running;
  }
  return wave_.advance(context);
}

Progress LandmarkFlood::advance(Context& context) {
  if (const Progress progress = gathered_ > 0 ? Progress::Exhausted : flood(context); progress != Progress::Exhausted)
    return progress;
  for (const uint32_t nodes = reached_.size(); gathered_ < nodes;) {
    const uint32_t end = std::min(gathered_ + kStretch, nodes);
    if (kEdition != Edition::Whole || graph_.axis_bits > 0) {
      gather<true>(end);
    } else {
      gather<false>(end);
    }
    if (context.spend(kStretch / 16)) return Progress::Running;
  }
  return Progress::Exhausted;
}

}  // namespace gridlight::path
