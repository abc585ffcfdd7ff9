// Answers queries on one map under one plan: prepares what they need, screens their endpoints, searches, and writes out
// the path.
#pragma once

#include "core/path/solvers/finder.hpp"

namespace gridlight::path {

enum class Verdict : uint8_t { Reached, Flooded, Nearest, StartOnWall, GoalOnWall, Apart, OutOfMemory };

class Searcher {
 public:
  // Of the query, it ignores the endpoints. `stats` is kept true for the search under way.
  Searcher(Context& context, PreparedMap& map, const Plan& plan, const PathQuery& query, PathStats& stats)
      : context_(context), map_(map), plan_(plan), query_(query), stats_(stats) {}

  // Before the first query. False if the memory budget does not allow it.
  Task<bool> prepare();
  Task<Verdict> answer(Point start, std::span<const Point> goals, PathSolution& solution);
  Task<Verdict> flood(Point start);

  bool is_exact() const {
    return plan_.exact && !((plan_.algorithm->info.prepares & kJumpTable) != 0 && map_.table.is_foreign);
  }
  double cost = 0;  // Of the last path; after a flood, the cells that it reached.

 private:
  // Whether what can be reached is to be read from exact labels. Under the movement rules it takes a flood.
  bool relies_on_labels() const {
    return !plan_.has(kMovementRules) && (query_.nearest || plan_.algorithm->needs_reachable_goal);
  }
  bool stands_at(Point cell) {
    return plan_.has(kUnitSize) ? map_.step_table(plan_.steps).fits(cell) : map_.map.is_open(cell);
  }
  Task<bool> reshape(PathSolution& solution);

  Context& context_;
  PreparedMap& map_;
  const Plan& plan_;
  const PathQuery& query_;
  PathStats& stats_;
  bool screens_ = false;  // By labels.
  std::unique_ptr<Finder> finder_;
  std::vector<Point> goals_;
  std::vector<NodeId> states_;
};

}  // namespace gridlight::path
