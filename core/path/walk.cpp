#include "core/path/walk.hpp"

#include <cmath>

#include "core/path/events.hpp"

namespace gridlight::path {
namespace {

constexpr size_t kMostTargets = 16;

}  // namespace

Walk::Walk(const Atlas& atlas, const Plan& plan, Recorder* recorder, Role role)
    : atlas_(atlas),
      plan_(plan),
      recorder_(recorder),
      role_(role),
      slopes_(plan.heuristic),
      scanner_(atlas.open_bits, plan.diagonal != Diagonal::None) {}

void Walk::aim(Point start, std::span<const Point> goals) {
  origin_ = atlas_.geometry.cell(start);
  scanner_.scanned = waiting_elsewhere = 0;
  goals_.clear();
  targets_.clear();
  for (const Point goal : goals) {
    goals_.push_back(atlas_.geometry.cell(goal));
    if (targets_.empty() || goals.size() <= kMostTargets) targets_.push_back({goal, goal});
    auto& [least, most] = targets_.back();
    least = {std::min(least.x, goal.x), std::min(least.y, goal.y)};
    most = {std::max(most.x, goal.x), std::max(most.y, goal.y)};
  }
  std::ranges::make_heap(goals_);
  std::ranges::sort_heap(goals_);
}

bool Walk::is_goal(Cell cell) const {
  return role_ == Role::Whole && std::ranges::binary_search(goals_, static_cast<int32_t>(cell));
}

Cost Walk::estimate(Cell cell) const {
  if (plan_.heuristic == Heuristic::None) return 0;
  const Point at = atlas_.geometry.point(cell);
  double lowest = INFINITY;
  for (const auto& [least, most] : targets_) {
    const Point gap = at - Point{std::clamp(at.x, least.x, most.x), std::clamp(at.y, least.y, most.y)};
    lowest = std::min(lowest, plan_.heuristic == Heuristic::Euclidean ? std::sqrt(gap.x * gap.x + gap.y * gap.y)
                                                                      : as_length(slopes_.across(gap)));
  }
  return static_cast<int64_t>(lowest * kStraight * plan_.weight);
}

std::span<const Walk::Move> Walk::moves_from(Cell cell, Cell parent) const {
  const Geometry& geometry = atlas_.geometry;
  const Jumps* table = atlas_.table.from.data();
  moves_.clear();
  const auto add = [&](Cell to, Cost cost) { moves_.push_back({to, cost}); };
  if (plan_.method == Method::Jps) {
    scan_from(cell, parent);
  } else if (plan_.method == Method::JpsPlus) {
    for_each_jump(geometry, table, cell, parent, targets_[0].least, plan_.turns, add);
  } else if (plan_.method == Method::JpsBounded) {
    for_each_bounded_jump(geometry, table, atlas_.bounds, cell, targets_[0].least, add, [&](Cell dropped) {
      if (recorder_ == nullptr) return;
      recorder_->record({.type = kRuledOut, .parent = int32_t(cell), .cell = int32_t(dropped), .waiting = waiting_});
    });
  } else {
    // Going backwards, a step costs what the cell that it leaves does.
    const bool backward = role_ == Role::Backward;
    for_each_step(geometry, atlas_.moves(plan_.diagonal).from[cell], backward ? nullptr : atlas_.costs(), cell,
                  [&](Cell to, Cost cost) { add(to, backward ? cost * atlas_.map.cost(cell) : cost); });
  }
  return moves_;
}

void Walk::scan_from(Cell cell, Cell parent) const {
  const Geometry& geometry = atlas_.geometry;
  const Point here = geometry.point(cell);
  std::vector<int32_t> runs;
  scanner_.runs = recorder_ != nullptr && !recorder_->summarising() ? &runs : nullptr;
  for (Directions ways = scanner_.ways_on(here, geometry.point(parent)); ways != 0;) {
    const Direction direction = take_first(ways);
    const int64_t before = scanner_.scanned;
    const int steps = scanner_.jump(here, direction, targets_[0].least);
    if (steps > 0) moves_.push_back({cell + steps * geometry.offsets[direction], steps * cost_of(direction)});
    if (runs.empty()) continue;
    const auto count = static_cast<int32_t>(scanner_.scanned - before);
    recorder_->record({.type = kScan, .cell = int32_t(cell), .waiting = waiting_, .detail = count}, runs);
    runs.clear();
  }
  scanner_.runs = nullptr;
}

void Walk::record(Event event, Cell cell) const {
  event.cell = static_cast<int32_t>(cell);
  waiting_ = event.waiting += waiting_elsewhere;
  if (role_ == Role::Backward) {
    event.detail = 1;
    event.node += atlas_.map.extent.area();
    if (event.parent >= 0) event.parent += atlas_.map.extent.area();
  }
  recorder_->record(event);
}

}  // namespace gridlight::path
