// Sliding-fox puzzles and Ricochet Robots. Get a Board from make_board(), read() or generate(); then solve() it, or
// play it as a Game. core/slide/monitor.hpp describes the events that a listener receives.
#pragma once

#include "core/run/blocking.hpp"
#include "core/slide/board_text.hpp"
#include "core/slide/game.hpp"
#include "core/slide/generator.hpp"
#include "core/slide/layout.hpp"
#include "core/slide/monitor.hpp"
#include "core/slide/solve.hpp"

namespace gridlight::slide {

inline Expected<Result> solve(const Board& board, const Query& query = {}, const Settings& settings = {}) {
  return run_blocking<Result>(settings,
                              [&](Context& context, Result& result) { return solve(context, board, query, result); });
}

inline Expected<GenerateResult> generate(const GenerateQuery& query = {}, const Settings& settings = {}) {
  return run_blocking<GenerateResult>(
      settings, [&](Context& context, GenerateResult& result) { return generate(context, query, result); });
}

}  // namespace gridlight::slide
