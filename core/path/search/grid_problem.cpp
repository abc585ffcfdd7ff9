#include "core/path/search/grid_problem.hpp"

namespace gridlight::path {

GridProblem::GridProblem(const SearchSetup& setup, bool backward)
    : geometry(setup.map.geometry),
      area(geometry.extent.area()),
      scale(setup.map, setup.plan),
      map_(setup.map),
      tracer_{setup.listener},
      estimate_(setup.plan, geometry, scale, setup.landmarks, backward),
      goal_notice_(setup.goal_notice) {}

GridProblem::~GridProblem() = default;

void GridProblem::aim(Point start, std::span<const Point> goals) {
  origin_ = geometry.cell(start);
  other_frontier_size = 0;
  if (scanned) scanned = 0;
  estimate_.aim(goals);
  if (!goals.empty()) goal_ = goals[0];
  target_ = goals.empty() || role != Role::Whole ? kNoNode : geometry.cell(goal_);
  if (goal_notice_ != nullptr) *goal_notice_ = target_;
  goals_.clear();
  if (goals.size() <= 1) return;
  goals_.resize(std::bit_ceil(4 * goals.size()), kNoNode);
  for (const Point goal : goals) goals_[place_of(geometry.cell(goal))] = geometry.cell(goal);
}

size_t GridProblem::place_of(Cell goal) const {
  size_t place = goal * 0x9E3779B1U >> (32 - std::countr_zero(goals_.size()));
  while (goals_[place] != goal && goals_[place] != kNoNode) place = (place + 1) & (goals_.size() - 1);
  return place;
}

void GridProblem::trace(MaybeTracer tracer, Event event, State state) const {
  event.cell = static_cast<int32_t>(cell_of(state));
  waiting_ = event.waiting += other_frontier_size;
  if (role == Role::SecondHalf) {
    event.detail = 1;
    event.node += static_cast<int32_t>(area);
    if (event.parent >= 0) event.parent += static_cast<int32_t>(area);
  }
  tracer.record(event);
}

}  // namespace gridlight::path
