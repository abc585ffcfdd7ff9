#include "core/agents/sneak.hpp"

#include "core/agents/search/instance.hpp"

namespace gridlight::agents {
namespace {

// Guards that stand still are walls of the instance's graph, so moves are judged on one of the map alone.
std::vector<Point> moves_from(const Graph& graph, Point at) {
  std::vector moves{at};
  for (Sides sides = graph.exits(graph.vertex(at)); sides != 0; sides &= sides - 1) {
    moves.push_back(graph.point(graph.beside(graph.vertex(at), sides)));
  }
  return moves;
}

// False if the move breaks the rules.
bool judge_move(const Graph& graph, const Patrols& patrols, Point from, Point to, int32_t time, Attempt& attempt) {
  const bool is_near = std::abs(int64_t{to.x} - from.x) + std::abs(int64_t{to.y} - from.y) <= 1;
  if (!is_near) {
    attempt.ending = Ending::Jump;
    attempt.reason = concat({"At time ", time, " the route jumps from ", cell_text(from), " to ", cell_text(to), "."});
  } else if (std::ranges::count(moves_from(graph, from), to) == 0) {
    attempt.ending = Ending::Wall;
    attempt.reason = concat({"The step from ", cell_text(from), " to ", cell_text(to), " is blocked."});
  } else if (const int32_t guard = patrols.guard_met(graph.vertex(from), graph.vertex(to), time); guard >= 0) {
    attempt.ending = Ending::Caught;
    attempt.reason = concat({"Guard ", guard, " catches the agent at ", cell_text(to), ", at time ", time, "."});
  } else {
    return true;
  }
  attempt.fault = to;
  return false;
}

Expected<void> check_attempt(const Problem& problem, std::span<const Point> route) {
  if (auto checked = check_problem(problem); !checked) return checked;
  if (problem.agents.size() != 1)
    return bad_input({}, concat({problem.agents.size(), " agents"}), "one, to move by hand");
  if (route.size() > kMaxTime) {
    return bad_input({}, concat({"a route of ", route.size(), " cells"}),
                     concat({"at most ", kMaxTime, ", the limit"}));
  }
  const Point start = problem.agents[0].start;
  if (route.empty() || route[0] == start) return {};
  return bad_input({}, "a route that begins at " + cell_text(route[0]), "the agent's start, " + cell_text(start));
}

Task<bool> find_best(Context& context, Instance& instance, Point at, Attempt& attempt) {
  Reservations none(instance.meter);
  if (!none.prepare(instance.graph)) co_return false;
  Sipp sipp(instance.graph, instance.patrols, instance.distances, none, instance.meter);
  const Errand errand{
      .agent = 0, .start = instance.graph.vertex(at), .target = instance.goals[0], .departure = attempt.time};
  Path path(context.memory);
  if (co_await sipp.find(context, errand) == Progress::Found && sipp.write_path(path)) {
    for (const Vertex vertex : path) attempt.best.push_back(instance.graph.point(vertex));
  }
  co_return !instance.meter.out_of_memory;
}

}  // namespace

Task<Expected<void>> sneak(Context& context, const Problem& problem, std::span<const Point> route, bool wants_hint,
                           Attempt& attempt) {
  if (auto checked = check_attempt(problem, route); !checked) co_return checked;
  Result unused;
  Instance instance(problem, {}, context.memory, unused);
  Graph graph(problem.map, instance.meter);
  attempt.out_of_memory = !co_await instance.prepare(context) || !co_await graph.read(context);
  if (attempt.out_of_memory) co_return {};
  const Patrols& patrols = instance.patrols;
  const auto [start, goal] = problem.agents[0];
  const bool can_stay = !patrols.is_patrolled(instance.goals[0]);
  Point at = start;
  if (patrols.blocks(kNowhere, instance.starts[0], 0)) {
    attempt = {Ending::Caught, "The agent starts on the same cell as a guard.", 0, start};
    co_return {};
  }
  while (attempt.time + 1 < std::ssize(route) && !(at == goal && can_stay) &&
         judge_move(graph, patrols, at, route[attempt.time + 1], attempt.time + 1, attempt)) {
    at = route[++attempt.time];
  }
  if (at == goal && can_stay) {
    attempt.ending = Ending::Arrived;
    attempt.reason = concat({"The agent reaches its goal at time ", attempt.time, "."});
    co_return {};
  }
  for (const Point next : moves_from(graph, at)) {
    if (!patrols.blocks(graph.vertex(at), graph.vertex(next), attempt.time + 1)) attempt.safe.push_back(next);
  }
  if (attempt.ending == Ending::Walking) {
    attempt.reason = concat({"At time ", attempt.time, " the agent is at ", cell_text(at), "."});
  }
  if (wants_hint && can_stay) attempt.out_of_memory = !co_await find_best(context, instance, at, attempt);
  co_return {};
}

}  // namespace gridlight::agents
