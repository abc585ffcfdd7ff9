#include "core/path/movement/estimate.hpp"

#include <cmath>

namespace gridlight::path {
namespace {

constexpr size_t kMostTargets = 16;
constexpr int kNoLoop = 4 * kMaxMapSide;

// From a place to the nearest of a range of places, on a line that may be a loop of this length.
int gap_to(int at, int least, int most, int loop) {
  const int direct = std::max({least - at, at - most, 0});
  return std::min(direct, loop - direct - (most - least));
}

int hex_steps(Hex hex, Point at, Point to, Point loop) {
  int steps = hex_distance(hex, at, to);
  if (loop == Point{kNoLoop, kNoLoop}) return steps;
  // The same cell, seen from over the edge that lies beyond the target.
  const Point far{at.x + (at.x < to.x ? loop.x : -loop.x), at.y + (at.y < to.y ? loop.y : -loop.y)};
  for (const Point image : {Point{far.x, at.y}, {at.x, far.y}, far})
    steps = std::min(steps, hex_distance(hex, image, to));
  return steps;
}

}  // namespace

Estimate::Estimate(const Plan& plan, const Geometry& geometry, CostScale scale, const LandmarkBound& landmarks,
                   bool backward)
    : plan_(plan),
      geometry_(geometry),
      unit_(scale.unit),
      backward_(backward),
      landmarks_(landmarks),
      loop_{wraps_x(plan.steps.wrap) ? geometry.extent.width : kNoLoop,
            wraps_y(plan.steps.wrap) ? geometry.extent.height : kNoLoop} {
  const Cost straight = scale.step_at(0);
  const Cost diagonal = scaled(straight, plan.diagonal_cost);
  longer_ = plan.heuristic == Heuristic::None ? 0 : straight;
  shorter_ = plan.heuristic == Heuristic::Octile      ? diagonal - straight
             : plan.heuristic == Heuristic::Manhattan ? straight
                                                      : 0;
  if (plan.has(kHex) && landmarks.exists()) shorter_ = 0;
  straight_line_ = std::min(as_double(straight), as_double(diagonal) / std::numbers::sqrt2);
  for (const Portal& portal : plan.portals) add(entrances_, backward ? portal.to : portal.from, plan.portals.size());
}

void Estimate::add(Targets& targets, Point cell, size_t count) {
  if (targets.empty() || count <= kMostTargets) targets.emplace_back();
  targets.back().take_in(Box::between(cell, cell));
}

void Estimate::aim(std::span<const Point> goals) {
  if (!goals.empty()) goal_ = goals[0];
  landmarks_.aim(geometry_.cell(goal_));
  const bool is_simple = goals.size() == 1 && plan_.weight == 1;
  const bool is_euclidean = plan_.heuristic == Heuristic::Euclidean;
  is_straight_line_ = is_simple && is_euclidean && !plan_.has(kHex | kWrap | kPortals);
  form_ = plan_.has(kWrap) ? Form::Wrapped : plan_.has(kHex) ? Form::Hexagons : Form::Plain;
  if (!is_simple || is_euclidean ||
      (plan_.has(kHex) && plan_.has(kWrap) && (!landmarks_.exists() || plan_.has(kPortals))))
    form_ = Form::Any;
  if (plan_.heuristic == Heuristic::None) form_ = Form::Plain;
  beyond_portal_cost_ = UINT64_MAX;
  if (form_ != Form::Any && (entrances_.empty() || longer_ == 0)) return;
  goals_.clear();
  for (const Point goal : goals) add(goals_, goal, goals.size());
  beyond_portal_ = INFINITY;
  for (const Portal& portal : plan_.portals) {
    const double onward = to_nearest(backward_ ? portal.from : portal.to, goals_);
    beyond_portal_ = std::min(beyond_portal_, as_double(scaled(unit_, portal.cost)) + onward);
  }
  if (!entrances_.empty()) beyond_portal_cost_ = static_cast<int64_t>(beyond_portal_);
}

[[gnu::noinline]] Cost Estimate::not_inlined(Cell cell, uint32_t layer) const { return (*this)(cell, layer); }

// A step between hexagons changes the column and the row by one at most.
[[gnu::noinline]] double Estimate::to_nearest(Point at, const Targets& targets) const {
  const Hex hex = plan_.steps.hex;
  const bool is_euclidean = plan_.heuristic == Heuristic::Euclidean;
  Cost lowest = INT64_MAX;
  for (const Box& box : targets) {
    const Point gap{gap_to(at.x, box.left, box.right, loop_.x), gap_to(at.y, box.top, box.bottom, loop_.y)};
    if (hex == Hex::None) {
      lowest = std::min(lowest, is_euclidean ? squared(gap) : across(gap));
    } else {
      const int steps = box.area() > 1 ? longer_side(gap) : hex_steps(hex, at, {box.left, box.top}, loop_);
      lowest = std::min(lowest, longer_ * steps);
    }
  }
  return is_euclidean && hex == Hex::None ? std::sqrt(as_double(lowest)) * straight_line_ : as_double(lowest);
}

// A few portals on square cells are the usual case, and have a loop of their own.
[[gnu::noinline]] Cost Estimate::through_portal(Point at) const {
  if (form_ != Form::Plain || plan_.portals.size() > kMostTargets)
    return static_cast<int64_t>(to_nearest(at, entrances_) + beyond_portal_);
  Cost lowest = INT64_MAX;
  for (const Box& box : entrances_) lowest = std::min(lowest, across(at - Point{box.left, box.top}));
  return lowest + beyond_portal_cost_;
}

[[gnu::noinline]] Cost Estimate::by_any_rules(Point at, Cost by_landmarks) const {
  double lowest = to_nearest(at, goals_);
  if (!entrances_.empty() && beyond_portal_ < lowest) {
    lowest = std::min(lowest, to_nearest(at, entrances_) + beyond_portal_);
  }
  return static_cast<int64_t>(std::max(lowest, as_double(by_landmarks)) * plan_.weight);
}

}  // namespace gridlight::path
