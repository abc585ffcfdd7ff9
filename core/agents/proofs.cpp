#include "core/agents/proofs.hpp"

namespace gridlight::agents {
namespace {

// The agents that start on a cell, and that end on it.
struct Claims {
  int16_t start = kNobody;
  int16_t goal = kNobody;
};

std::string why_agent_is_stuck(const Instance& instance, int32_t agent) {
  const Patrols& patrols = instance.patrols;
  const auto [start, goal] = instance.problem.agents[agent];
  if (const int32_t guard = patrols.guard_met(kNowhere, instance.starts[agent], 0); guard >= 0) {
    return concat({"Agent ", agent, " starts on the same cell as guard ", guard, ", ", cell_text(start), "."});
  }
  if (patrols.is_patrolled(instance.goals[agent])) {
    return concat({"Agent ", agent, " cannot stay on its goal, ", cell_text(goal), ": it is on the route of guard ",
                   patrols.guard_of(instance.goals[agent]), "."});
  }
  if (instance.shortest[agent] != kFar || instance.meter.cut_short) return {};
  return concat({"Agent ", agent, " has no path from ", cell_text(start), " to ", cell_text(goal), "."});
}

// Where a corridor is all that can be reached, its agents keep their order along it.
std::string why_order_cannot_change(const Graph& graph, Vertex start, Buffer<Claims>& claims) {
  if (claims[start].start == kNobody || std::popcount(graph.links(start)) > 2) return {};
  const auto [cells, is_ring] = graph.corridor_through(start);
  std::vector<int16_t> before;
  std::vector<int16_t> after;
  for (const Vertex cell : cells) {
    if (claims[cell].start != kNobody) before.push_back(std::exchange(claims[cell].start, kNobody));
    if (claims[cell].goal != kNobody) after.push_back(claims[cell].goal);
  }
  const auto is_junction = [&](Vertex end) { return std::popcount(graph.links(end)) > 2; };
  if (is_junction(cells.front()) || is_junction(cells.back()) || before.size() != after.size()) return {};
  if (is_ring) std::ranges::rotate(after, std::ranges::find(after, before[0]));
  const auto [one, other] = std::ranges::mismatch(before, after);
  if (one == before.end()) return {};
  return concat({"Agents ", std::min(*one, *other), " and ", std::max(*one, *other),
                 " must pass each other, but their corridor has no place to do so."});
}

std::string why_impossible_on_sight(Instance& instance) {
  Buffer<Claims> claims(instance.meter.memory);
  if (!instance.meter.got(claims.assign(instance.graph.size(), {}))) return {};
  for (int32_t agent = 0; agent < instance.size(); ++agent) {
    claims[instance.starts[agent]].start = static_cast<int16_t>(agent);
    const int32_t rival = std::exchange(claims[instance.goals[agent]].goal, static_cast<int16_t>(agent));
    if (rival != kNobody) {
      return concat({"Agents ", rival, " and ", agent, " have the same goal, ",
                     cell_text(instance.problem.agents[agent].goal), ", and only one can stay there."});
    }
    if (std::string reason = why_agent_is_stuck(instance, agent); !reason.empty()) return reason;
  }
  for (const Vertex start : instance.starts) {
    if (std::string reason = why_order_cannot_change(instance.graph, start, claims); !reason.empty()) return reason;
  }
  return {};
}

}  // namespace

Task<std::string> why_impossible(Context& context, Instance& instance) {
  std::string reason = why_impossible_on_sight(instance);
  // For one agent, this is the whole search, which is left to the algorithm.
  if (!reason.empty() || instance.patrols.empty() || instance.size() == 1) co_return reason;
  Reservations none(instance.meter);
  if (!none.prepare(instance.graph)) co_return reason;
  Sipp sipp(instance.graph, instance.patrols, instance.distances, none, instance.meter);
  for (int32_t agent = 0; agent < instance.size(); ++agent) {
    const Progress progress = co_await sipp.find(context, instance.errand_of(agent));
    instance.shortest[agent] = progress == Progress::Found ? sipp.arrival() : kFar;
    if (progress == Progress::Exhausted && !instance.meter.cut_short) co_return never_past_guards(agent);
    if (progress != Progress::Found) break;
  }
  co_return reason;
}

}  // namespace gridlight::agents
