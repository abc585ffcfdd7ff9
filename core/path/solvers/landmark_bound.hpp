// The least that the way to a goal can cost, by all the landmarks at once. It never falls by more than a step costs.
#pragma once

#include "core/grid/simd.hpp"
#include "core/path/tables/landmarks.hpp"

namespace gridlight::path {

class LandmarkBound {
 public:
  // Without landmarks.
  LandmarkBound() = default;
  // `unit` is what a cost of 1 comes to.
  LandmarkBound(const Landmarks& table, Cost unit)
      : distances_(table.distances.data()),
        weights_(table.weights.data()),
        lanes_(table.lanes),
        unit_(static_cast<int64_t>(static_cast<double>(static_cast<int64_t>(unit)) / (2 * table.scale))) {}

  bool exists() const { return distances_ != nullptr; }

  void aim(Cell goal) {
    if (!exists()) return;
    std::memcpy(goal_.data(), distances_ + goal * lanes_, lanes_ * sizeof goal_[0]);
    goal_weight_ = weights_[goal];
  }

  // With eight lanes, the second vector is the first again.
  [[gnu::always_inline]] Cost operator()(Cell cell) const {
    const auto gaps = [&](uint32_t first) __attribute__((always_inline)) {
      const auto here = load_vector<U16x8>(distances_ + cell * lanes_ + first);
      const auto there = load_vector<U16x8>(&goal_[first]);
      return U16x8(greater_lanes(here, there) - lesser_lanes(here, there));
    };
    const int both_ways = greatest_lane(greater_lanes(gaps(0), gaps(lanes_ - 8)));
    return std::max(both_ways + goal_weight_ - weights_[cell], 0) * unit_;
  }

 private:
  const uint16_t* distances_ = nullptr;
  const uint8_t* weights_ = nullptr;
  uint32_t lanes_ = 0;
  Cost unit_ = 0;
  std::array<uint16_t, kMostLandmarks> goal_{};
  int goal_weight_ = 0;
};

}  // namespace gridlight::path
