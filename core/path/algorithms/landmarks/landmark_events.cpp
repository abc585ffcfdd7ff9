#include "core/path/algorithms/landmarks/landmark_events.hpp"

#include "core/path/algorithms/landmarks/landmarks.hpp"
#include "core/path/events.hpp"

namespace gridlight::path {

void LandmarkEvents::on_event(const Event& event, std::span<const int32_t> payload) {
  if (event.type == kStart) begin(event.cell);
  listener_.record(event, payload);
  if (event.type == kTake && table_.axes == 1) follow(event);
}

// Where cells weigh nothing, several lie at no distance from a landmark, and the first stands for it.
void LandmarkEvents::begin(Cell start) {
  const auto is_landmark = [&](int32_t cell, int lane) {
    for (int node = cell * table_.axes; node < (cell + 1) * table_.axes; ++node) {
      if (table_.distances[node * table_.lanes + lane] == 0) return true;
    }
    return false;
  };
  uint32_t told = 0;
  for (int32_t cell = 0; cell < static_cast<int32_t>(regions_.labels.size()); ++cell) {
    for (int lane = 0; regions_.labels[cell] == regions_.labels[start] && lane < table_.count; ++lane) {
      if (!is_landmark(cell, lane) || (told >> lane & 1) != 0) continue;
      told |= 1U << lane;
      weights_[lane] = table_.weights[cell];
      listener_.record({.type = kLandmark, .cell = cell, .detail = lane});
    }
  }
}

// The costs told are from the landmark if it lies behind the cell, and to it if it lies beyond the goal.
void LandmarkEvents::follow(const Event& taken) const {
  const Landmarks& table = table_;
  if (taken.cell == goal) return;
  const auto gap = [&](int lane) {
    return table.distances[goal * table.lanes + lane] - table.distances[taken.cell * table.lanes + lane];
  };
  int best = 0;
  for (int lane = 1; lane < table.count; ++lane) best = std::abs(gap(lane)) > std::abs(gap(best)) ? lane : best;
  const auto cost_at = [&](Cell cell) {
    const int weight = (gap(best) > 0 ? 1 : -1) * (table.weights[cell] - weights_[best]);
    return static_cast<float>((table.distances[cell * table.lanes + best] + weight) / (2 * table.scale));
  };
  if (std::abs(gap(best)) + table.weights[goal] <= table.weights[taken.cell]) return;
  listener_.record({.type = kBound,
                    .cell = taken.cell,
                    .cost = cost_at(taken.cell),
                    .estimate = cost_at(goal),
                    .waiting = taken.waiting,
                    .detail = best});
}

}  // namespace gridlight::path
