// Cross a valley of moving blizzards in the fewest minutes.
//
//   const auto valley = gridlight::blizzard::read(text);  // Or make_valley(extent, cells).
//   const auto result = gridlight::blizzard::solve(*valley, {.legs = 3});
//   if (result && result->solved()) use(result->solution.path);
//
// Each function here blocks until it is done. The overload that takes a Context can be run in slices.
#pragma once

#include "core/blizzard/generator.hpp"
#include "core/blizzard/route.hpp"
#include "core/blizzard/snapshot.hpp"
#include "core/blizzard/solve.hpp"
#include "core/blizzard/valley_text.hpp"
#include "core/run/blocking.hpp"

namespace gridlight::blizzard {

inline Expected<Result> solve(const Valley& valley, const Query& query = {}, const Settings& settings = {}) {
  return run_blocking<Result>(settings,
                              [&](Context& context, Result& result) { return solve(context, valley, query, result); });
}

inline Expected<Result> solve_from(const Valley& valley, Walker walker, int legs = 1, const Settings& settings = {}) {
  return run_blocking<Result>(
      settings, [&](Context& context, Result& result) { return solve_from(context, valley, walker, legs, result); });
}

inline Expected<Snapshot> snapshot(const Valley& valley, int32_t minute) {
  return run_blocking<Snapshot>(
      {}, [&](Context& context, Snapshot& result) { return snapshot(context, valley, minute, result); });
}

inline Expected<GenerateResult> generate(const Recipe& recipe = {}, const Settings& settings = {}) {
  return run_blocking<GenerateResult>(
      settings, [&](Context& context, GenerateResult& result) { return generate(context, recipe, result); });
}

}  // namespace gridlight::blizzard
