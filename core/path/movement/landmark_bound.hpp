// The least that a path to the goal can cost, by the distances from several landmarks at once. It never falls by more
// than a step costs.
#pragma once

#include "core/grid/simd.hpp"
#include "core/path/model/geometry.hpp"
#include "core/path/model/query.hpp"

namespace gridlight::path {

class LandmarkBound {
 public:
  // Without landmarks.
  LandmarkBound() = default;
  // Each cell has a weight, and for each of its axes `lanes` distances, 8 or 16. It has one axis; or where turns have a
  // cost, it may have one for each pair of opposite headings. `unit` is the cost that a distance of 1 stands for.
  LandmarkBound(const uint16_t* distances, uint32_t lanes, uint32_t axes, const uint8_t* weights, Cost unit)
      : distances_(distances), weights_(weights), lanes_(lanes), axes_(axes), unit_(unit) {}

  bool exists() const { return distances_ != nullptr; }

  // The goal may be entered along any axis.
  void aim(Cell goal);

  // Where a cell has one axis.
  [[gnu::always_inline]] Cost operator()(Cell cell) const { return bound(cell, cell); }

  // For a state in this layer: see steps.hpp. The start's heading need not lie along an axis.
  [[gnu::always_inline]] Cost operator()(Cell cell, uint32_t layer) const {
    if (layer == 0 && axes_ > 1) return 0;
    return bound(cell, layer == 0 ? cell : cell * axes_ + (layer - 1) % 4 * axes_ / 4);
  }

 private:
  // With eight lanes, the second vector is the first again.
  [[gnu::always_inline]] Cost bound(Cell cell, uint32_t node) const {
    const auto gaps = [&](uint32_t first) __attribute__((always_inline)) {
      const auto here = load_vector<U16x8>(distances_ + node * lanes_ + first);
      return U16x8(greater_lanes(here, load_vector<U16x8>(&goal_least_[first])) -
                   lesser_lanes(here, load_vector<U16x8>(&goal_most_[first])));
    };
    const int both_ways = greatest_lane(greater_lanes(gaps(0), gaps(lanes_ - 8)));
    return std::max(both_ways + goal_weight_ - weights_[cell], 0) * unit_;
  }

  const uint16_t* distances_ = nullptr;
  const uint8_t* weights_ = nullptr;
  uint32_t lanes_ = 0;
  uint32_t axes_ = 1;
  Cost unit_ = 0;
  std::array<uint16_t, kMostLandmarks> goal_least_{};
  std::array<uint16_t, kMostLandmarks> goal_most_{};
  int goal_weight_ = 0;
};

inline void LandmarkBound::aim(Cell goal) {
  if (!exists()) return;
  goal_weight_ = weights_[goal];
#pragma GCC unroll 1
  for (uint32_t entry = 0; entry < axes_ * lanes_; entry += 8) {
    const auto along = load_vector<U16x8>(distances_ + goal * axes_ * lanes_ + entry);
    uint16_t* const least = &goal_least_[entry % lanes_];
    uint16_t* const most = &goal_most_[entry % lanes_];
    store_vector(least, entry < lanes_ ? along : lesser_lanes(along, load_vector<U16x8>(least)));
    store_vector(most, entry < lanes_ ? along : greater_lanes(along, load_vector<U16x8>(most)));
  }
}

}  // namespace gridlight::path
