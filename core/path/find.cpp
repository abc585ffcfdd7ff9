// One query on a prepared map, and preparing for it.
#include "core/path/endpoints.hpp"
#include "core/path/searcher.hpp"

namespace gridlight::path {
namespace {

const char* reason_for(Verdict verdict, const Plan& plan) {
  const bool several = plan.has(kSeveralGoals);
  if (verdict == Verdict::Separated && plan.within > 0) return "No path comes near enough to a goal.";
  if (verdict == Verdict::Separated && plan.has(kMovementRules)) {
    return several ? "Under these rules there is no path from the start to any goal."
                   : "Under these rules there is no path from the start to the goal.";
  }
  if (verdict == Verdict::Separated)
    return several ? "Walls separate the start from every goal." : "Walls separate the start from the goal.";
  if (verdict == Verdict::StartOnWall) {
    return plan.has(kUnitSize) ? "The unit does not fit at the start." : "The start is on a wall.";
  }
  if (plan.has(kUnitSize)) return several ? "The unit fits at no goal." : "The unit does not fit at the goal.";
  return several ? "Every goal is on a wall." : "The goal is on a wall.";
}

void conclude(Verdict verdict, const Plan& plan, const Searcher& searcher, PathResult& result) {
  if (verdict == Verdict::TooDeep) return result.end_at_limit(Limit::Query, "There is no path within the depth limit.");
  if (verdict > Verdict::Nearest) return result.end_unsolvable(reason_for(verdict, plan));
  result.flooded = verdict == Verdict::Flooded;
  result.end_solved(searcher.cost, result.flooded || searcher.is_exact());
  result.nearest = verdict == Verdict::Nearest;
  if (!result.nearest) return;
  const Point end = result.solution.path.back();
  result.reason = concat({"No goal can be reached; the path ends at the nearest cell, ", end.x, ",", end.y, "."});
}

}  // namespace

Task<Expected<void>> PreparedMap::find(Context& context, const PathQuery& query, PathResult& result) {
  const std::optional<Point> start = query.start ? query.start : map.start;
  std::span<const Point> goals = query.goals.empty() ? map.goals : query.goals;
  if (query.floods) goals = {};
  if (query.floods && !start) co_return bad_input({}, "no start", "the cell to flood from: S, or the option start");
  if (auto valid = query.floods ? check_endpoints(map, start, goals) : check_both_endpoints(map, start, goals); !valid)
    co_return valid;
  auto derived = with_terrain_costs(query.rules);
  if (!derived) co_return failure(derived);
  for (Attempts attempts(context, *this);;) {
    auto plan = make_plan(**derived, query, {goals.size() != 1, attempts.low_memory});
    if (!plan) co_return failure(plan);
    result.algorithm = &plan->algorithm->info;
    Searcher searcher(context, **derived, *plan, query, result.stats);
    Verdict verdict = Verdict::OutOfMemory;
    if (co_await searcher.prepare()) {
      Task<Verdict> search = query.floods ? searcher.flood(*start) : searcher.answer(*start, goals, result.solution);
      verdict = co_await search;
    }
    if (verdict != Verdict::OutOfMemory) {
      conclude(verdict, *plan, searcher, result);
    } else if (attempts.retry(searcher.bytes_needed())) {
      continue;
    } else if (searcher.bytes_needed() > memory().limit()) {
      end_needing_memory(result, searcher.bytes_needed());
    } else {
      result.end_out_of_memory();
    }
    co_return Expected<void>();
  }
}

Task<Expected<void>> PreparedMap::prepare(Context& context, const PathQuery& query, PathResult& result) {
  auto derived = with_terrain_costs(query.rules, true);
  if (!derived) co_return failure(derived);
  for (Attempts attempts(context, *this);;) {
    auto plan = make_plan(**derived, query, {.low_memory = attempts.low_memory, .is_preparing = true});
    if (!plan) co_return failure(plan);
    result.algorithm = &plan->algorithm->info;
    Searcher searcher(context, **derived, *plan, query, result.stats);
    if (co_await searcher.prepare()) {
      result.end_solved(0);
      if (query.algorithm != nullptr && std::ranges::count((*derived)->prepared_algorithms, query.algorithm) == 0) {
        (*derived)->prepared_algorithms.push_back(query.algorithm);
      }
    } else if (attempts.retry(searcher.bytes_needed())) {
      continue;
    } else if (searcher.bytes_needed() > memory().limit()) {
      end_needing_memory(result, searcher.bytes_needed());
    } else {
      result.end_out_of_memory();
    }
    co_return Expected<void>();
  }
}

}  // namespace gridlight::path
