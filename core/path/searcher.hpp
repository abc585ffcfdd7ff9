// Answers queries on one map under one plan: prepares what they need, screens their endpoints, searches, and writes out
// the path.
#pragma once

#include "core/path/prepared_map.hpp"
#include "core/path/search/finder.hpp"
#include "core/path/tables/region_labels.hpp"

namespace gridlight::path {

enum class Verdict : uint8_t { Reached, Flooded, Nearest, StartOnWall, GoalOnWall, Separated, TooDeep, OutOfMemory };

class Searcher {
 public:
  // Of the query, it ignores the endpoints. `stats` is kept true for the search under way.
  Searcher(Context& context, PreparedMap& map, const Plan& plan, const PathQuery& query, PathStats& stats)
      : setup_{context, map, plan}, context_(context), map_(map), plan_(plan), query_(query), stats_(stats) {}

  // Before the first query. False if the memory budget does not allow it.
  Task<bool> prepare();
  Task<Verdict> answer(Point start, std::span<const Point> goals, PathSolution& solution);
  Task<Verdict> flood(Point start);

  bool is_exact() const { return plan_.exact && finder_->follows_map; }
  uint64_t bytes_needed() const { return finder_ ? finder_->bytes_needed : map_.bytes_needed; }
  double cost = 0;  // Of the last path; after a flood, the cells that it reached.

 private:
  bool must_know_reach() const { return query_.nearest || plan_.algorithm->needs_reachable_goal; }
  bool can_stand(Point cell) const { return blocked_[map_.geometry.cell(cell)] == 0; }
  bool screens() const { return labels_ != nullptr && labels_->can_rule_out(); }
  Progress advance();

  SearchSetup setup_;
  Context& context_;
  PreparedMap& map_;
  const Plan& plan_;
  const PathQuery& query_;
  PathStats& stats_;
  const uint8_t* blocked_ = nullptr;
  RegionLabels* labels_ = nullptr;  // Null if the queries do without.
  std::unique_ptr<Finder> finder_;
  std::vector<Point> goals_;
  std::vector<NodeId> states_;
};

}  // namespace gridlight::path
