// Cephalopod: every game of a dice board, added up. Get a Game from make_game(), read() or generate(); then solve() it,
// or follow it move by move with plays_of() and shares(). core/cephalopod/trace_sampler.hpp has a listener's events.
#pragma once

#include "core/cephalopod/generator.hpp"
#include "core/cephalopod/plays.hpp"
#include "core/cephalopod/solve.hpp"
#include "core/cephalopod/text.hpp"
#include "core/cephalopod/trace_sampler.hpp"
#include "core/cephalopod/twins.hpp"
#include "core/run/blocking.hpp"

namespace gridlight::cephalopod {

inline Expected<Result> solve(const Game& game, const Query& query = {}, const Settings& settings = {}) {
  return run_blocking<Result>(settings,
                              [&](Context& context, Result& result) { return solve(context, game, query, result); });
}

inline Expected<SharesResult> shares(const Game& game, const Query& query = {}, const Settings& settings = {}) {
  return run_blocking<SharesResult>(
      settings, [&](Context& context, SharesResult& result) { return shares(context, game, query, result); });
}

inline Expected<GenerateResult> generate(const GenerateQuery& query = {}, const Settings& settings = {}) {
  return run_blocking<GenerateResult>(
      settings, [&](Context& context, GenerateResult& result) { return generate(context, query, result); });
}

}  // namespace gridlight::cephalopod
