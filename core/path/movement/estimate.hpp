// The estimate for any plan: to the nearest of any goals, at the least cost, over a wrapped edge or through a portal if
// that is nearer. Unweighted, it never falls by more than a move costs, unless it is Manhattan with diagonals.
#pragma once

#include "core/path/movement/movement.hpp"
#include "core/path/solvers/landmark_bound.hpp"

namespace gridlight::path {

class Estimate {
 public:
  Estimate(const Plan& plan, const Movement& movement, const PreparedMap& map);

  void aim(std::span<const Point> goals);
  Cost operator()(State state) const;

 private:
  // Each cell as a box of its own, or one box round a crowd of them.
  using Targets = std::vector<Box>;

  static void add(Targets& targets, Point cell, size_t count);
  double across(Point at, const Box& box) const;
  double to_nearest(Point at, const Targets& targets) const;

  const Plan& plan_;
  const Movement& movement_;
  Extent extent_;
  Slopes slopes_;
  LandmarkBound landmarks_;
  double straight_line_;  // For each cell's width.
  Targets goals_;
  bool is_plain_ = false;  // It is to one goal, across open ground, and unweighted.
  Targets entrances_;
  double beyond_portal_ = 0;  // The least that any portal and the way on from it can cost.
};

}  // namespace gridlight::path
