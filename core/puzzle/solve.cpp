#include "core/puzzle/solve.hpp"

#include <cmath>

#include "core/puzzle/all_paths.hpp"

namespace gridlight::puzzle {
namespace {

// The heuristic of a state on the path is more than the rest of the path costs.
Task<bool> overestimates_on_path(Context& context, const Space& space, const Result& result) {
  for (size_t i = 0; i < result.path.size(); ++i) {
    const double rest = result.costs.back() - result.costs[i];
    if (space.heuristic(result.path[i]) > rest + 1e-6 + 1e-12 * result.costs.back()) co_return true;
    if (spend_on_state(context)) co_await context.pause();
  }
  co_return false;
}

bool is_optimal(const Space& space, const Result& result) {
  switch (result.algorithm->optimal) {
    case Optimal::Always: return true;
    case Optimal::WithEqualSteps: return space.had_equal_costs();
    case Optimal::WithAdmissibleEstimate: return !result.overestimates;
    default: return false;
  }
}

}  // namespace

Task<Expected<bool>> measure_path(Context& context, const Space& space, Result& result) {
  if (!result.costs.assign(result.path.size(), 0)) co_return false;
  for (size_t i = 1; i < result.path.size(); ++i) {
    const auto moves = space.moves_from(result.path[i - 1]);
    if (space.ran_out_of_memory()) co_return false;
    double step = INFINITY;
    for (size_t move = 0; move < moves.size(); ++move) {
      if (moves[move].to == result.path[i]) step = std::min(step, space.exact_costs()[move]);
    }
    if (std::isinf(step))
      co_return refuse("successors returned different moves for the same state; it must depend only on the state");
    result.costs[i] = result.costs[i - 1] + step;
    if (spend_on_state(context)) co_await context.pause();
  }
  co_return true;
}

Task<Expected<void>> solve(Context& context, const Space& space, Query query, Result& result) {
  const Algorithm& usual = space.has_heuristic() ? kAstar : kDijkstra;
  const Algorithm& algorithm = query.algorithm != nullptr ? *query.algorithm : usual;
  result.algorithm = &algorithm.info;
  result.latest = space.start();
  // An untraced search has no use for its start's estimate, but a bad one is refused all the same.
  if (algorithm.info.order == Order::CostPlusEstimate || algorithm.info.order == Order::Estimate)
    space.estimate(space.start());
  const Progress progress = co_await algorithm.start(context, space, result);
  if (progress == Progress::Running) co_return refuse("a path costs more than 1,000,000,000,000, the limit");
  if (progress == Progress::Exhausted) {
    result.end_unsolvable(concat({"No goal is among the ", result.stats.reached, " state(s) that can be reached."}));
    co_return {};
  }
  Expected<bool> fits_in_memory = progress == Progress::Found;
  if (*fits_in_memory) fits_in_memory = co_await measure_path(context, space, result);
  if (!fits_in_memory) co_return failure(fits_in_memory);
  const bool trusts_heuristic = algorithm.info.optimal == Optimal::WithAdmissibleEstimate && space.has_heuristic();
  if (*fits_in_memory && trusts_heuristic)
    result.overestimates = co_await overestimates_on_path(context, space, result);
  const bool optimal = is_optimal(space, result);
  if (*fits_in_memory && query.all_paths)
    fits_in_memory = co_await count_paths(context, space, trusts_heuristic && optimal, result);
  if (*fits_in_memory) {
    result.end_solved(result.costs.back(), optimal);
  } else {
    result.end_out_of_memory();
  }
  co_return {};
}

}  // namespace gridlight::puzzle
