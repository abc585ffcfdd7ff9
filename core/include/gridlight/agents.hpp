// Plan for many agents at once, among guards; or move a crowd a step at a time.
//
//   const auto problem = gridlight::agents::read(text);  // Or fill in a Problem.
//   const auto result = gridlight::agents::solve(*problem, {.algorithm = &gridlight::agents::kCbs});
//   if (result && result->solved()) use(result->solution.at(agent, time));
//
// Each function here runs to its end. Its namesake that takes a Context can be run in slices.
#pragma once

#include "core/agents/crowd.hpp"
#include "core/agents/generator.hpp"
#include "core/agents/sneak.hpp"
#include "core/agents/solve.hpp"
#include "core/agents/text.hpp"
#include "core/run/blocking.hpp"

namespace gridlight::agents {

// If `settings.should_stop` ends a run of LNS, the result has its best plan.
inline Expected<Result> solve(const Problem& problem, const Query& query = {}, const Settings& settings = {}) {
  return run_blocking<Result>(settings,
                              [&](Context& context, Result& result) { return solve(context, problem, query, result); });
}

inline Expected<Attempt> sneak(const Problem& problem, std::span<const Point> route, bool wants_hint = false) {
  return run_blocking<Attempt>(
      {}, [&](Context& context, Attempt& attempt) { return sneak(context, problem, route, wants_hint, attempt); });
}

inline Expected<Generated> generate(const Recipe& recipe = {}) {
  return run_blocking<Generated>(
      {}, [&](Context& context, Generated& generated) { return generate(context, recipe, generated); });
}

}  // namespace gridlight::agents
