#include "core/path/tables/landmarks.hpp"

#include "core/path/prepared_map.hpp"
#include "core/path/solvers/landmark_flood.hpp"

namespace gridlight::path {
namespace {

// With this weight for the cheapest cell, a diagonal step comes to 1.4.
constexpr int kFinest = 5;

// By cell: the table, the floods that make it, the labels, and a search's nodes.
constexpr uint64_t bytes_a_cell(int lanes) { return lanes * sizeof(uint16_t) + 24; }

// Few enough on a small map to tell apart in a picture.
int count_for(const PreparedMap& map) {
  const int most = map.has_room(bytes_a_cell(kMostLandmarks)) ? kMostLandmarks : kMostLandmarks / 2;
  return std::clamp(static_cast<int>(std::sqrt(map.map.extent.area())) / 8, 4, most);
}

}  // namespace

uint8_t Landmarks::weight_of(Cell cell) const {
  constexpr double kRounding = 1e-12;
  if (map_.walls[cell] != 0) return 0;
  return static_cast<uint8_t>(std::min(map_.cost(static_cast<int32_t>(cell)) * scale + kRounding, 255.0));
}

// Each landmark is the cell of its region that is farthest from those before it. A flood from any cell finds the first,
// and tells whether the weights must be coarser for the distances to fit.
Task<bool> Landmarks::prepare(Context& context, PreparedMap& map, const Plan& plan, Preparation& progress) {
  drop();
  diagonal_ = plan.steps.diagonal;
  diagonal_cost_ = plan.diagonal_cost;
  asked_ = plan.landmarks;
  count = asked_ != 0 ? asked_ : count_for(map);
  lanes = count > 8 ? 16 : 8;
  const int32_t area = map_.extent.area();
  // A lane with no landmark must bound nothing.
  const uint64_t size = uint64_t{1} * area * lanes;
  if (!(count < lanes ? distances.assign_zeros(size) : distances.resize(size)) || !weights.resize(area))
    co_return false;
  LandmarkFlood flood(geometry_, map.moves(diagonal_), map.labels.regions, weights.data(), diagonal_cost_,
                      context.memory);
  if (!flood.allocate()) co_return false;

  int fineness = plan.has(kNoDiagonals) && !plan.has(kRealCosts) ? 1 : kFinest;
  for (int lane = -1; lane < count; ++lane) {
    progress.reach("landmarks", lane + 1, count + 1);
    const double former = std::exchange(scale, fineness / (plan.has(kRealCosts) ? map.least_cost.value() : 1));
    for (int32_t cell = 0; (lane < 0 || scale != former) && cell < area; ++cell) {
      weights[cell] = weight_of(cell);
      if (cell % kStretch == 0 && context.spend(kStretch / 8)) co_await context.pause();
    }
    if (!flood.begin(lane, distances.data(), lanes)) co_return false;
    Progress flooded = Progress::Running;
    while ((flooded = flood.advance(context)) == Progress::Running) co_await context.pause();
    if (flooded == Progress::OutOfMemory) co_return false;
    if (lane < 0) fineness = std::clamp<int>(fineness * (UINT16_MAX / 2) / (flood.farthest + 1), 1, fineness);
  }
  co_return ready = true;
}

// A bound stays true for as long as no cell is cheaper than it was, so a door may shut and open again.
void Landmarks::cell_changed(const CellChange& change) {
  const Cell cell = geometry_.cell(change.at);
  if (map_.walls[cell] == 0 && (weights[cell] == 0 || weight_of(cell) < weights[cell])) drop();
}

void Landmarks::drop() {
  ready = false;
  unaided = 0;
  distances.release();
  weights.release();
}

// Seventeen floods take about as long as four expansions a cell, or twelve with diagonals. A small map has little to
// gain.
bool Landmarks::are_due(const Plan& plan) const {
  return unaided > int64_t{plan.has(kNoDiagonals) ? 4 : 12} * map_.extent.area() + 100'000;
}

bool Landmarks::are_worthwhile(const PreparedMap& map, const Plan& plan, bool first_choice) {
  if (plan.frugal) return false;
  if (map.landmarks.serve(plan)) return true;
  const bool is_time =
      plan.pace == Pace::Ahead ? first_choice : plan.pace == Pace::Usual && map.landmarks.are_due(plan);
  return is_time && map.has_room(bytes_a_cell(kMostLandmarks / 2));
}

}  // namespace gridlight::path
