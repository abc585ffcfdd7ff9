#include "core/cephalopod/solve.hpp"

#include "core/cephalopod/counting.hpp"
#include "core/cephalopod/game_counter.hpp"

namespace gridlight::cephalopod {
namespace {

void conclude(Count& count, Result& result) {
  for (int depth = 0; depth <= count.depth; ++depth) {
    if (count.boards[depth] > 0) result.solution.depths.push_back({depth, count.boards[depth]});
  }
  count.sampler.show(kFound, {count.start, 0}, count.sum, 0);
  result.end_solved(count.sum);
}

}  // namespace

Task<Expected<void>> solve(Context& context, const Game& game, const Query& query, Result& result) {
  if (auto checked = check(game, query); !checked) co_return checked;
  result = {};
  result.algorithm = &query.chosen().info;
  Count count(game, context.memory, context.listener);
  bool done = co_await add_up(context, count, query, result.stats);
  if (done && query.count_games) {
    GameCounter counter(count);
    done = co_await run_method(context, count, counter, result.stats);
    if (done) result.solution = {.games = counter.games(), .final_boards = counter.final_boards()};
  }
  if (done) {
    conclude(count, result);
  } else {
    result.end_out_of_memory();
  }
  co_return {};
}

}  // namespace gridlight::cephalopod
