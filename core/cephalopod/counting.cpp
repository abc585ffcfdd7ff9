#include "core/cephalopod/counting.hpp"

namespace gridlight::cephalopod {

Expected<void> check(Game game, const Query& query) {
  if (const int moves = query.layer_moves.value_or(0); moves < 0 || moves > kTopLevel) {
    return bad_input({}, concat({moves, " for layerMoves"}), concat({"a whole number from 0 to ", kTopLevel}));
  }
  return check(game);
}

Task<bool> run_method(Context& context, const Count& count, Method& method, Stats& stats) {
  constexpr int64_t kLeastWorkPerStep = 1000;
  for (int64_t look_ups = 0;;) {
    const Step step = method.advance();
    stats = {count.expanded, count.states, count.hits};
    if (step != Step::More) co_return step == Step::Done;
    const int64_t before = std::exchange(look_ups, count.states + count.hits);
    if (context.spend(std::max(kLeastWorkPerStep, look_ups - before))) co_await context.pause();
  }
}

Task<bool> add_up(Context& context, Count& count, const Query& query, Stats& stats) {
  if (count.depth == 0) {
    count.sum = hash_of(count.start);
  } else {
    const auto method = query.chosen().start(count, query);
    const bool done = co_await run_method(context, count, *method, stats);
    if (!done) co_return false;
  }
  count.sum &= kAnswerMask;
  co_return true;
}

}  // namespace gridlight::cephalopod
