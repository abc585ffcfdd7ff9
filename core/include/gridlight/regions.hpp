// Is this map connected? Counts a map's regions, repairs it, and generates maps.
//
//   const auto map = gridlight::regions::read("..#.\n..#.\n");  // Or gridlight::make_map(extent, cells).
//   const auto result = gridlight::regions::solve(*map, {.labels = true});
//   if (result && result->solved()) use(result->solution.labels);
//
// Each function here blocks until it is done. The overload that takes a Context can be run in slices.
#pragma once

#include "core/map/grid_map.hpp"
#include "core/map/set_events.hpp"
#include "core/regions/generate.hpp"
#include "core/regions/maze.hpp"
#include "core/regions/repair.hpp"
#include "core/regions/solve.hpp"
#include "core/regions/text.hpp"
#include "core/run/blocking.hpp"

namespace gridlight::regions {

inline Expected<Result> solve(const Map& map, const Query& query = {}, const Settings& settings = {}) {
  return run_blocking<Result>(settings,
                              [&](Context& context, Result& result) { return solve(context, map, query, result); });
}

inline Expected<RepairResult> repair(const Map& map, const RepairQuery& query = {}, const Settings& settings = {}) {
  return run_blocking<RepairResult>(
      settings, [&](Context& context, RepairResult& result) { return repair(context, map, query, result); });
}

inline Expected<GenerateResult> generate(const GenerateQuery& query = {}, const Settings& settings = {}) {
  return run_blocking<GenerateResult>(
      settings, [&](Context& context, GenerateResult& result) { return generate(context, query, result); });
}

inline Expected<SurveyResult> survey(const SurveyQuery& query = {}, const Settings& settings = {}) {
  return run_blocking<SurveyResult>(
      settings, [&](Context& context, SurveyResult& result) { return survey(context, query, result); });
}

inline Expected<MazeResult> rebuild_maze(const Map& map, const Settings& settings = {}) {
  return run_blocking<MazeResult>(
      settings, [&](Context& context, MazeResult& result) { return rebuild_maze(context, map, result); });
}

inline std::string write(const Map& map, Notation notation = Notation::Text) {
  MemoryBudget memory;
  Context context(memory);
  Task<std::string> task = write(context, map, notation);
  context.start(task);
  context.advance(INT64_MAX);
  return task.result();
}

}  // namespace gridlight::regions
