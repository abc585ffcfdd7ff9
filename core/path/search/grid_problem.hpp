// A query as the shared searches see it, with all but its moves. A way of moving derives from it and adds successors(),
// which makes it a SearchProblem. Nothing is virtual: a search is compiled for each way of moving.
#pragma once

#include "core/path/movement/estimate.hpp"
#include "core/path/movement/trail.hpp"
#include "core/path/search/algorithm.hpp"

namespace gridlight::path {

class GridProblem {
 public:
  using State = path::State;
  using Cost = path::Cost;

  // Which part it plays. A half of a bidirectional search has no goal of its own: it ends where it meets the other.
  enum class Role : uint8_t { Whole, FirstHalf, SecondHalf };

  explicit GridProblem(const SearchSetup& setup, bool backward = false);
  GridProblem(const GridProblem&) = delete;
  GridProblem& operator=(const GridProblem&) = delete;
  ~GridProblem();

  [[gnu::noinline]] void aim(Point start, std::span<const Point> goals);

  State start() const { return origin_; }
  [[gnu::always_inline]] bool is_goal(State state) const {
    return goals_.empty() ? cell_of(state) == target_ : goals_[place_of(cell_of(state))] != kNoNode;
  }
  Cost estimate(State state) const { return estimate_.not_inlined(state % area, state / area); }
  float shown(Cost cost) const { return static_cast<float>(scale.length_of(cost)); }
  void trace(MaybeTracer tracer, Event event, State state) const;
  // As Finder's.
  void append_path(std::span<const State> states, Trail& trail) const { append_runs(map_, states, trail); }

  [[gnu::always_inline]] Cell cell_of(State state) const { return state < area ? state : state % area; }
  Point point_of(State state) const { return geometry.point(cell_of(state)); }

  const Geometry geometry;
  const uint32_t area;
  const CostScale scale;
  uint32_t layers = 1;          // The states for each cell.
  bool allows_packing = false;  // The search never reads a closed node's cost: see PagedNodes.
  Role role = Role::Whole;
  int32_t other_frontier_size = 0;  // In the other half.

  // A bucket of a queue holds the priorities that differ only in this many bits.
  int bucket_shift = 0;
  // The expansions between two looks at the context's allowance, and the work done beyond that of plain ones.
  int stretch = kStretch;
  mutable int64_t extra_work = 0;
  mutable std::optional<int64_t> scanned;

 protected:
  const MapTables& map_;
  MaybeTracer tracer_;
  Estimate estimate_;
  Point goal_;  // The first.
  Cell target_ = kNoNode;
  mutable int32_t waiting_ = 0;  // As the last event said.

 private:
  size_t place_of(Cell goal) const;

  Cell* goal_notice_;
  Cell origin_ = 0;
  std::vector<Cell> goals_;  // A hash table. Empty unless there are several.
};

// For a plan with one goal, an unweighted heuristic that is not Euclidean, and none of the movement rules.
class PlainProblem : public GridProblem {
 public:
  using GridProblem::GridProblem;

  static bool has_plain_estimate(const Plan& plan) {
    return !plan.has(kSeveralGoals | kHex | kWrap | kPortals) && plan.weight == 1 &&
           plan.heuristic != Heuristic::Euclidean;
  }
  static bool serves(const Plan& plan) { return has_plain_estimate(plan) && !plan.has(kMovementRules); }

  bool is_goal(Cell cell) const { return cell == target_; }
  [[gnu::always_inline]] Cost estimate(Cell cell) const { return estimate_.plain(cell); }
};

}  // namespace gridlight::path
