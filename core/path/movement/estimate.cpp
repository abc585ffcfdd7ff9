#include "core/path/movement/estimate.hpp"

#include <cmath>

namespace gridlight::path {
namespace {

constexpr size_t kMostTargets = 16;

double as_double(Cost cost) { return static_cast<double>(static_cast<int64_t>(cost)); }

// As a movement rounds it.
Cost scaled(Cost cost, double times) { return static_cast<int64_t>(std::round(as_double(cost) * times)); }

}  // namespace

Estimate::Estimate(const Plan& plan, const Movement& movement, Extent extent)
    : plan_(plan), movement_(movement), extent_(extent), slopes_(plan.heuristic) {
  const Cost straight = scaled(movement.unit, movement.least_cost);
  const Cost diagonal = scaled(straight, plan.diagonal_cost);
  slopes_ = Slopes(plan.heuristic, straight, diagonal);
  straight_line_ = std::min(as_double(straight), as_double(diagonal) / std::numbers::sqrt2);
  for (const Portal& portal : plan.portals) {
    add(entrances_, movement.backward ? portal.to : portal.from, plan.portals.size());
  }
}

void Estimate::add(Targets& targets, Point cell, size_t count) {
  if (targets.empty() || count <= kMostTargets) targets.push_back({cell, cell});
  auto& [least, most] = targets.back();
  least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
  most = {std::max(most.x, cell.x), std::max(most.y, cell.y)};
}

void Estimate::aim(std::span<const Point> goals) {
  goals_.clear();
  for (const Point goal : goals) add(goals_, goal, goals.size());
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
  const auto [least, most] = box;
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
    const int x = !plan_.steps.wraps_x() ? at.x : at.x + (at.x < box.least.x ? extent_.width : -extent_.width);
    const int y = !plan_.steps.wraps_y() ? at.y : at.y + (at.y < box.least.y ? extent_.height : -extent_.height);
    for (const Point image : {Point{x, at.y}, {at.x, y}, {x, y}}) lowest = std::min(lowest, across(image, box));
  }
  return lowest;
}

Cost Estimate::operator()(State state) const {
  if (plan_.heuristic == Heuristic::None) return 0;
  const Point at = movement_.point_of(state);
  if (is_plain_) return slopes_.across(at - goals_[0].least);
  double lowest = to_nearest(at, goals_);
  if (!entrances_.empty()) lowest = std::min(lowest, to_nearest(at, entrances_) + beyond_portal_);
  return static_cast<int64_t>(lowest * plan_.weight);
}

}  // namespace gridlight::path
