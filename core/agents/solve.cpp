#include "core/agents/solve.hpp"

#include <numeric>

#include "core/agents/proofs.hpp"

namespace gridlight::agents {
namespace {

constexpr int32_t kMostForCbs = 40;
constexpr int32_t kMostForLns = 200;
// Some 20 ms: what the automatic choice spends on trying CBS, and then on improving a plan.
constexpr int64_t kBriefly = 400'000;

const Algorithm& first_choice(const Problem& problem) {
  const size_t count = problem.agents.size();
  return count == 1 ? kPrioritized : count <= kMostForCbs ? kCbs : count <= kMostForLns ? kLns : kLacam;
}

Task<bool> solve_automatically(Context& context, Instance& instance) {
  Result& result = instance.result;
  const Algorithm* algorithm = &first_choice(instance.problem);
  if (algorithm == &kCbs) {
    // Tried in silence, so that a trace is all of one algorithm.
    const Stats before = result.stats;
    Context silent(context.memory);
    Task<bool> trial = kCbs.start(silent, instance, kBriefly);
    for (silent.start(trial); !silent.advance(kStretch);) {
      if (context.spend(kStretch)) co_await context.pause();
    }
    const bool has_ended = trial.result();
    if (instance.meter.out_of_memory || (has_ended && !is_heard(context.listener))) co_return has_ended;
    result = {{.algorithm = has_ended ? &kCbs.info : &kLns.info}, {}, before};
    if (!has_ended) algorithm = &kLns;
  }
  co_return co_await algorithm->start(context, instance, algorithm == &kLns ? kBriefly : kUnlimited);
}

}  // namespace

Task<Expected<void>> solve(Context& context, const Problem& problem, const Query& query, Result& result) {
  if (auto checked = check_problem(problem); !checked) co_return checked;
  if (problem.agents.empty()) co_return bad_input({}, "no agents", "at least one, with a start and a goal");
  result.algorithm = &(query.algorithm != nullptr ? *query.algorithm : first_choice(problem)).info;
  Instance instance(problem, query, context.memory, result);
  const std::string reason = co_await instance.prepare(context) ? why_impossible(instance) : "";
  if (instance.meter.out_of_memory) {
    result.end_out_of_memory();
  } else if (!reason.empty()) {
    result.end_unsolvable(reason);
  } else if (std::ranges::contains(instance.shortest, kFar)) {
    instance.end_exhausted();
  } else {
    result.stats.lower_bound = std::accumulate(instance.shortest.begin(), instance.shortest.end(), int64_t{0});
    Task<bool> search = query.algorithm != nullptr ? query.algorithm->start(context, instance, kUnlimited)
                                                   : solve_automatically(context, instance);
    if (!co_await search) result.end_out_of_memory();
  }
  co_return {};
}

}  // namespace gridlight::agents
