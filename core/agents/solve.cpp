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

// Whether the algorithm settles the problem within the allowance. It runs in silence, so that a trace is all of one
// algorithm. If it fails, or is to be traced, the result is put back as it was.
Task<bool> passes_trial(Context& context, Instance& instance, const Algorithm& algorithm, int64_t allowance) {
  Result& result = instance.result;
  const Stats before = result.stats;
  result.algorithm = &algorithm.info;
  Context silent(context.memory);
  Task<bool> trial = algorithm.start(silent, instance, allowance);
  for (silent.start(trial); !silent.advance(kStretch);) {
    if (context.spend(kStretch)) co_await context.pause();
  }
  const bool passes = trial.result() && result.status != Status::Limit;
  if (!passes || is_heard(context.listener)) result = {{.algorithm = result.algorithm}, {}, before};
  co_return passes;
}

Task<bool> solve_automatically(Context& context, Instance& instance) {
  Result& result = instance.result;
  const Algorithm* algorithm = &first_choice(instance.problem);
  if (algorithm == &kCbs && !co_await passes_trial(context, instance, kCbs, kBriefly)) algorithm = &kLns;
  // PIBT looks one step ahead, so guards can keep cornering it where SIPP would time its way past them.
  if ((algorithm == &kLns || algorithm == &kLacam) && !instance.patrols.empty()) {
    const Stats before = result.stats;
    const bool is_quick = co_await passes_trial(context, instance, kLacam, 10 * kBriefly);
    result = {{.algorithm = result.algorithm}, {}, before};
    if (!is_quick && co_await passes_trial(context, instance, kPrioritized, kUnlimited)) algorithm = &kPrioritized;
  }
  if (result.status != Status::Limit) co_return true;
  if (instance.meter.out_of_memory) co_return false;
  result.algorithm = &algorithm->info;
  co_return co_await algorithm->start(context, instance, algorithm == &kLns ? kBriefly : kUnlimited);
}

}  // namespace

Task<Expected<void>> solve(Context& context, const Problem& problem, const Query& query, Result& result) {
  if (auto checked = check_problem(problem); !checked) co_return checked;
  if (problem.agents.empty()) co_return bad_input({}, "no agents", "at least one, with a start and a goal");
  result.algorithm = &(query.algorithm != nullptr ? *query.algorithm : first_choice(problem)).info;
  Instance instance(problem, query, context.memory, result);
  std::string reason;
  if (co_await instance.prepare(context)) reason = co_await why_impossible(context, instance);
  if (instance.meter.out_of_memory) {
    result.end_out_of_memory();
  } else if (!reason.empty()) {
    result.end_unsolvable(reason);
  } else if (std::ranges::count(instance.shortest, kFar) > 0) {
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
