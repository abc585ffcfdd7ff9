// CBS cannot tell that there is no plan, and is slow where a few agents are tangled. So whenever its tree has grown
// fourfold, two searches that can are given a share of the work.
#include "core/agents/algorithms/cbs/constraint_tree.hpp"
#include "core/agents/algorithms/cbs/joint_search.hpp"
#include "core/agents/algorithms/lacam.hpp"

namespace gridlight::agents {
namespace {

constexpr int64_t kNodesBeforeHelp = 256;

Task<bool> plan_optimally(Context& context, Instance& instance, int64_t allowance) {
  Meter& meter = instance.meter;
  Result& result = instance.result;
  const int64_t began = meter.work;
  Plan plan = instance.empty_plan();
  ConstraintTree tree(context, instance);
  Progress progress = co_await tree.plant();
  bool has_plan = false;
  for (int64_t next_help = kNodesBeforeHelp; progress == Progress::Running;) {
    if (meter.work - began > allowance) co_return false;
    progress = co_await tree.advance();
    if (progress == Progress::Found && !tree.write_plan(plan)) co_return false;
    if (progress != Progress::Running || result.stats.expanded < next_help) continue;
    next_help *= 4;
    const int64_t share = meter.work - began;
    if (suits_joint_search(instance)) {
      progress = co_await search_jointly(context, instance, share, plan);
      if (progress == Progress::Found || progress == Progress::Exhausted) context.record({.type = kMerged});
    } else if (!has_plan) {
      int64_t tried = 0;
      const Progress probe = co_await find_first_plan(context, instance, share / 2, nullptr, plan, tried);
      has_plan = probe == Progress::Found;
      if (!has_plan) progress = probe;
    }
  }
  if (progress == Progress::OutOfMemory || meter.out_of_memory) co_return false;
  if (progress == Progress::Exhausted) {
    instance.end_exhausted();
    co_return true;
  }
  result.stats.lower_bound = 0;
  for (const Path& path : plan) *result.stats.lower_bound += std::ssize(path) - 1;
  instance.publish(plan);
  co_return result.solved();
}

}  // namespace

const Algorithm kCbs{
    {.name = "cbs",
     .help = "Plans each agent alone, and branches on each conflict. It is optimal, for tens of agents",
     .label = "CBS",
     .order = Order::CostPlusEstimate,
     .steps = "constraints",
     .solution = "paths"},
    plan_optimally};

}  // namespace gridlight::agents
