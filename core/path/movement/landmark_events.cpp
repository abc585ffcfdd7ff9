#include "core/path/movement/landmark_events.hpp"

#include "core/path/events.hpp"

namespace gridlight::path {

void LandmarkEvents::begin(Cell start, Cell goal) {
  goal_ = goal;
  const Landmarks& table = map_.landmarks;
  const auto& labels = map_.labels.regions.labels;
  for (int32_t cell = 0; cell < map_.map.extent.area(); ++cell) {
    for (int lane = 0; labels[cell] == labels[start] && lane < table.count; ++lane) {
      if (table.distances[cell * table.lanes + lane] != 0) continue;
      weights_[lane] = table.weights[cell];
      listener_.record({.type = kLandmark, .cell = cell, .detail = lane});
    }
  }
}

// The costs told are from the landmark if it lies behind the cell, and to it if it lies beyond the goal.
void LandmarkEvents::follow(const Event& taken) const {
  const Landmarks& table = map_.landmarks;
  if (taken.cell == goal_) return;
  const auto gap = [&](int lane) {
    return table.distances[goal_ * table.lanes + lane] - table.distances[taken.cell * table.lanes + lane];
  };
  int best = 0;
  for (int lane = 1; lane < table.count; ++lane) best = std::abs(gap(lane)) > std::abs(gap(best)) ? lane : best;
  const auto cost_at = [&](Cell cell) {
    const int weight = (gap(best) > 0 ? 1 : -1) * (table.weights[cell] - weights_[best]);
    return static_cast<float>((table.distances[cell * table.lanes + best] + weight) / (2 * table.scale));
  };
  if (std::abs(gap(best)) + table.weights[goal_] <= table.weights[taken.cell]) return;
  listener_.record({.type = kBound,
                    .cell = taken.cell,
                    .cost = cost_at(taken.cell),
                    .estimate = cost_at(goal_),
                    .waiting = taken.waiting,
                    .detail = best});
}

}  // namespace gridlight::path
