// The heuristic for any plan: to the nearest of any goals, at the least cost, over a wrapped edge or through a portal
// if that is nearer. Unweighted, it is consistent, unless it is Manhattan with diagonals.
#pragma once

#include "core/path/model/box.hpp"
#include "core/path/movement/cost_scale.hpp"
#include "core/path/movement/landmark_bound.hpp"

namespace gridlight::path {

class Estimate {
 public:
  Estimate(const Plan& plan, const Geometry& geometry, CostScale scale, const LandmarkBound& landmarks, bool backward);

  void aim(std::span<const Point> goals);

  // For a state in this layer: see steps.hpp.
  [[gnu::always_inline]] Cost operator()(Cell cell, uint32_t layer = 0) const {
    const Point at = geometry_.point(cell);
    const Cost by_landmarks = landmarks_.exists() ? landmarks_(cell, layer) : 0;
    if (form_ == Form::Any) return by_any_rules(at, by_landmarks);
    Point gap{std::abs(at.x - goal_.x), std::abs(at.y - goal_.y)};
    if (form_ == Form::Wrapped) gap = {std::min(gap.x, loop_.x - gap.x), std::min(gap.y, loop_.y - gap.y)};
    if (form_ == Form::Hexagons) gap = {hex_distance(plan_.steps.hex, at, goal_), 0};
    Cost bound = across(gap);
    if (bound > std::max(beyond_portal_cost_, by_landmarks)) bound = std::min(bound, through_portal(at));
    return std::max(bound, by_landmarks);
  }

  // The same, where speed does not matter.
  Cost not_inlined(Cell cell, uint32_t layer = 0) const;

  // The same, where it is known to be to one goal, unweighted, on squares with no leaps, and not Euclidean.
  [[gnu::always_inline]] Cost plain(Cell cell) const {
    const Cost bound = across(geometry_.point(cell) - goal_);
    return landmarks_.exists() ? std::max(bound, landmarks_(cell)) : bound;
  }

  // The same, for a search whose heuristic is Euclidean as a rule.
  [[gnu::always_inline]] Cost straight_line(Cell cell) const {
    return is_straight_line_ ? static_cast<int64_t>(length_of(geometry_.point(cell) - goal_) * straight_line_)
                             : not_inlined(cell);
  }

 private:
  // All but the last are unweighted and to one goal, and worked out in line.
  enum class Form : uint8_t { Plain, Wrapped, Hexagons, Any };

  // Each cell as a box of its own, or one box around a crowd of them.
  using Targets = std::vector<Box>;

  static void add(Targets& targets, Point cell, size_t count);
  [[gnu::always_inline]] Cost across(Point gap) const {
    return longer_ * longer_side(gap) + shorter_ * shorter_side(gap);
  }
  Cost by_any_rules(Point at, Cost by_landmarks) const;
  Cost through_portal(Point at) const;
  double to_nearest(Point at, const Targets& targets) const;

  const Plan& plan_;
  Geometry geometry_;
  Cost unit_;
  bool backward_;
  Form form_ = Form::Any;
  bool is_straight_line_ = false;
  LandmarkBound landmarks_;
  Point goal_;
  Point loop_;  // The length of a lap of the map, each way; far more where its edges do not meet.
  // For each step of a gap's longer side, and more for each of its shorter side.
  Cost longer_;
  Cost shorter_;
  double straight_line_;  // For each cell's width.
  Targets goals_;
  Targets entrances_;
  double beyond_portal_ = 0;  // The least that any portal and the path on from it can cost.
  Cost beyond_portal_cost_ = 0;
};

}  // namespace gridlight::path
