// Prioritised planning (Erdmann and Lozano-Pérez, 1987): each agent in turn takes its best path around those before it.
#include "core/agents/algorithms/algorithms.hpp"
#include "core/agents/events.hpp"

namespace gridlight::agents {
namespace {

// With more agents than this, the trace has their paths but not the searches that found them.
constexpr int32_t kMostWatched = 12;

Task<bool> plan_in_turn(Context& context, Instance& instance, int64_t /*allowance*/) {
  const Graph& graph = instance.graph;
  Result& result = instance.result;
  Reservations reservations(instance.meter);
  if (!reservations.prepare(graph)) co_return false;
  Sipp sipp(graph, instance.patrols, instance.distances, reservations, instance.meter);
  EventListener* const watcher = instance.size() <= kMostWatched ? context.listener : nullptr;
  Plan plan = instance.empty_plan();
  std::vector<int32_t> payload;
  for (int32_t agent = 0; agent < instance.size(); ++agent) {
    const Progress progress = co_await sipp.find(context, instance.errand_of(agent), watcher);
    result.stats.expanded = sipp.expanded;
    if (progress == Progress::Exhausted) {
      context.record({.type = kStuck, .cell = graph.cell(instance.starts[agent]), .detail = agent});
      // The first agent has only the guards in its way, so its failure is a proof.
      if (agent == 0) {
        instance.end_exhausted();
      } else {
        result.end_at_limit(Limit::Query,
                            concat({"Prioritised planning found no path for agent ", agent,
                                    " around the agents before it. A plan may still exist: try cbs or lacam."}));
      }
      co_return true;
    }
    if (progress != Progress::Found || !sipp.write_path(plan[agent])) co_return false;
    reservations.add(agent, plan[agent]);
    if (agent == 0) *result.stats.lower_bound += sipp.arrival() - instance.shortest[0];
    if (!is_heard(context.listener)) continue;
    payload.clear();
    instance.append_path(payload, agent, plan[agent]);
    context.listener->record({.type = kPlanned,
                              .cell = graph.cell(instance.goals[agent]),
                              .cost = static_cast<float>(sipp.arrival()),
                              .estimate = static_cast<float>(instance.shortest[agent]),
                              .detail = agent},
                             payload);
  }
  instance.publish(plan);
  co_return result.solved();
}

}  // namespace

const Algorithm kPrioritized{{.name = "prioritized",
                              .help = "Plans one agent at a time with SIPP, around those before it. It can fail",
                              .label = "Prioritised (SIPP)",
                              .optimal = Optimal::Never,
                              .steps = "reservations",
                              .solution = "paths"},
                             plan_in_turn};

}  // namespace gridlight::agents
