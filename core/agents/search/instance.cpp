#include "core/agents/search/instance.hpp"

#include <numeric>

namespace gridlight::agents {

std::string never_past_guards(int32_t agent) {
  return concat({"Agent ", agent, " cannot get past the guards, however long it waits."});
}

Instance::Instance(const Problem& source, const Query& asked, MemoryBudget& memory, Result& outcome)
    : problem(source),
      query(asked),
      result(outcome),
      meter(memory),
      graph(source.map, meter),
      patrols(meter),
      distances(graph, meter) {
  for (const auto [start, goal] : source.agents) {
    starts.push_back(graph.vertex(start));
    goals.push_back(graph.vertex(goal));
  }
}

Task<bool> Instance::prepare(Context& context) {
  if (!co_await graph.read(context) || !patrols.read(graph, problem.guards)) co_return false;
  // A guard that never moves is a wall, which the distances had better know.
  for (const Route& route : problem.guards) {
    if (std::ranges::count(route, route[0]) == std::ssize(route)) graph.close(graph.vertex(route[0]));
  }
  for (int32_t agent = 0; agent < size(); ++agent) {
    if (!distances.reset(agent, goals[agent], starts[agent])) co_return false;
    for (bool is_known = false; !is_known;) {
      is_known = distances.work_towards(agent, starts[agent]);
      if (meter.must_pause(context)) co_await context.pause();
    }
    shortest.push_back(distances.peek(agent, starts[agent]));
  }
  co_return !meter.out_of_memory;
}

Plan Instance::empty_plan() const {
  Plan plan;
  for (int32_t agent = 0; agent < size(); ++agent) plan.emplace_back(meter.memory);
  return plan;
}

void Instance::publish(const Plan& plan) {
  std::vector<int32_t> all(plan.size());
  std::iota(all.begin(), all.end(), 0);
  publish(plan, all);
}

void Instance::publish(const Plan& plan, std::span<const int32_t> changed) {
  std::vector<Buffer<Point>> paths;
  for (const int32_t agent : changed) {
    Buffer<Point>& cells = paths.emplace_back(meter.memory);
    if (!meter.got(cells.reserve(plan[agent].size()))) return;
    for (const Vertex vertex : plan[agent]) cells.push_in_room(graph.point(vertex));
  }
  if (meter.out_of_memory) return;
  result.solution.paths.resize(plan.size());
  for (size_t i = 0; i < changed.size(); ++i) result.solution.paths[changed[i]] = Array(std::move(paths[i]));
  int64_t cost = 0;
  for (const Path& path : plan) cost += std::ssize(path) - 1;
  result.end_solved(static_cast<double>(cost), cost == result.stats.lower_bound);
}

void Instance::end_exhausted() {
  if (meter.cut_short) {
    result.end_at_limit(Limit::Query,
                        concat({"No plan was found of at most ", kMaxTime, " steps, which is the limit."}));
  } else if (size() == 1) {
    result.end_unsolvable(never_past_guards(0));
  } else {
    result.end_unsolvable(concat({"The agents cannot get past one another", patrols.empty() ? "" : " and the guards",
                                  ": no arrangement that they can reach has them all on their goals."}));
  }
}

void Instance::append_path(std::vector<int32_t>& payload, int32_t agent, std::span<const Vertex> path) const {
  payload.insert(payload.end(), {agent, static_cast<int32_t>(path.size())});
  for (const Vertex vertex : path) payload.push_back(graph.cell(vertex));
}

}  // namespace gridlight::agents
