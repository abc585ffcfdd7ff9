#include "core/path/movement/estimate.hpp"

#include <cmath>

namespace gridlight::path {
namespace {

constexpr size_t kMostTargets = 16;

double as_double(Cost cost) { return static_cast<double>(static_cast<int64_t>(cost)); }

// As a movement rounds it.
Cost scaled(Cost cost, double times) { return static_cast<int64_t>(std::round(as_double(cost) * times)); }

}  // namespace

Estimate::Estimate(const Plan& plan, const Movement& movement, const PreparedMap& map)
    : plan_(plan), movement_(movement), extent_(map.map.extent), slopes_(plan.heuristic) {
  const Cost straight = scaled(movement.unit, movement.least_cost);
  const Cost diagonal = scaled(straight, plan.diagonal_cost);
  slopes_ = Slopes(plan.heuristic, straight, diagonal);
  straight_line_ = std::min(as_double(straight), as_double(diagonal) / std::numbers::sqrt2);
  if (plan.uses_landmarks()) landmarks_ = {map.landmarks, movement.unit};
  for (const Portal& portal : plan.portals) {
    add(entrances_, movement.backward ? portal.to : portal.from, plan.portals.size());
  }
}

void Estimate::add(Targets& targets, Point cell, size_t count) {
  if (targets.empty() || count <= kMostTargets) targets.emplace_back();
  targets.back().take_in(Box::between(cell, cell));
}

void Estimate::aim(std::span<const Point> goals) {
  goals_.clear();
  for (const Point goal : goals) add(goals_, goal, goals.size());
  if (landmarks_.exists()) landmarks_.aim(extent_.index(goals[0]));
  is_plain_ = goals.size() == 1 && plan_.weight == 1 && plan_.heuristic != Heuristic::Euclidean &&
              !plan_.has(kHex | kWrap | kPortals);
  beyond_portal_ = INFINITY;
  for (const Portal& portal : plan_.portals) {
    const double onward = to_nearest(movement_.backward ? portal.from : portal.to, goals_);
    beyond_portal_ = std::min(beyond_portal_, as_double(scaled(movement_.unit, portal.cost)) + onward);
  }
}

// A step between hexagons changes the column and the row by one at most.
double Estimate::across(Point at, const Box& box) const {
  const Point least{box.left, box.top};
  const Point most{box.right, box.bottom};
  const Point gap = at - Point{std::clamp(at.x, least.x, most.x), std::clamp(at.y, least.y, most.y)};
  if (plan_.has(kHex)) {
    return as_double(slopes_.longer * (least == most ? hex_distance(plan_.steps.hex, at, least) : longer_side(gap)));
  }
  if (plan_.heuristic == Heuristic::Euclidean) return length_of(gap) * straight_line_;
  return as_double(slopes_.across(gap));
}

double Estimate::to_nearest(Point at, const Targets& targets) const {
  double lowest = INFINITY;
  for (const Box& box : targets) {
    lowest = std::min(lowest, across(at, box));
    if (!plan_.has(kWrap)) continue;
    // The same cell, seen from over the edge that lies beyond the box.
    const int x = !plan_.steps.wraps_x() ? at.x : at.x + (at.x < box.left ? extent_.width : -extent_.width);
    const int y = !plan_.steps.wraps_y() ? at.y : at.y + (at.y < box.top ? extent_.height : -extent_.height);
    for (const Point image : {Point{x, at.y}, {at.x, y}, {x, y}}) lowest = std::min(lowest, across(image, box));
  }
  return lowest;
}

Cost Estimate::operator()(State state) const {
  if (plan_.heuristic == Heuristic::None) return 0;
  const Point at = movement_.point_of(state);
  const Cost by_landmarks = landmarks_.exists() ? landmarks_(extent_.index(at)) : 0;
  if (is_plain_) return std::max(slopes_.across(at - Point{goals_[0].left, goals_[0].top}), by_landmarks);
  double lowest = std::max(to_nearest(at, goals_), as_double(by_landmarks));
  if (!entrances_.empty()) lowest = std::min(lowest, to_nearest(at, entrances_) + beyond_portal_);
  return static_cast<int64_t>(lowest * plan_.weight);
}

}  // namespace gridlight::path
