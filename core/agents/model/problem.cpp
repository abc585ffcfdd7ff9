#include "core/agents/model/problem.hpp"

#include <algorithm>

#include "core/grid/direction.hpp"
#include "core/text/rows.hpp"

namespace gridlight::agents {
namespace {

Expected<void> check_route(const Map& map, const Route& route, size_t guard) {
  const std::string name = concat({"guard ", guard});
  if (route.empty()) return bad_input({}, "no cells in the route of " + name, "at least one");
  for (const Point cell : route) {
    if (!map.is_open(cell)) return check_floor(map, cell, name);
  }
  for (size_t step = 0; step < route.size(); ++step) {
    const Point from = route[step];
    const Point to = route[(step + 1) % route.size()];
    const auto is_step = [&](Direction side) {
      return from + step_of(side) == to && (map.exits.empty() || map.edge(from, side) != Edge::Wall);
    };
    if (from == to || std::ranges::any_of(kStraightDirections, is_step)) continue;
    return bad_input({}, concat({name, " jumping from ", cell_text(from), " to ", cell_text(to)}),
                     "a cell for every step, each the same as the last or beside it, and the last beside the first");
  }
  return {};
}

Expected<void> check_agents(const Map& map, std::span<const Agent> agents) {
  if (agents.size() > kMaxAgents) {
    return bad_input({}, concat({agents.size(), " agents"}), concat({"at most ", kMaxAgents, ", the limit"}));
  }
  std::vector<bool> is_taken(map.extent.area());
  for (size_t i = 0; i < agents.size(); ++i) {
    const auto [start, goal] = agents[i];
    if (!map.is_open(start)) return check_floor(map, start, concat({"the start of agent ", i}));
    if (!map.is_open(goal)) return check_floor(map, goal, concat({"the goal of agent ", i}));
    if (is_taken[map.extent.index(start)]) {
      const size_t floor = std::ranges::count(map.walls, 0);
      if (agents.size() > floor) {
        return bad_input({}, concat({agents.size(), " agents"}),
                         concat({"at most ", floor, ", one for each floor cell"}));
      }
      const auto first = std::ranges::find(agents, start, &Agent::start) - agents.begin();
      return bad_input({}, concat({"agents ", first, " and ", i, " with the same start, ", cell_text(start)}),
                       "a different start for each agent");
    }
    is_taken[map.extent.index(start)] = true;
  }
  return {};
}

}  // namespace

std::string cell_text(Point cell) { return concat({cell.x, ',', cell.y}); }

Expected<void> check_map(const Map& map) {
  if (map.hex != Hex::None) return bad_input({}, "a map of hexagons", "squares, since agents move to four neighbours");
  if (!map.portals.empty()) return bad_input({}, "a map with portals", "none, since agents move to four neighbours");
  return {};
}

Expected<void> check_floor(const Map& map, Point cell, const std::string& what) {
  if (!map.extent.contains(cell))
    return bad_input({}, concat({what, " at ", cell_text(cell)}), any_cell_of(map.extent));
  if (!map.is_open(cell)) return bad_input({}, concat({what, " on the wall at ", cell_text(cell)}), "a floor cell");
  return {};
}

Expected<void> check_problem(const Problem& problem) {
  if (auto checked = check_map(problem.map); !checked) return checked;
  if (auto checked = check_agents(problem.map, problem.agents); !checked) return checked;
  size_t cells = 0;
  for (size_t guard = 0; guard < problem.guards.size(); ++guard) {
    if (auto checked = check_route(problem.map, problem.guards[guard], guard); !checked) return checked;
    cells += problem.guards[guard].size();
  }
  if (cells <= kMaxGuardCells) return {};
  return bad_input({}, concat({"guards' routes of ", cells, " cells in all"}),
                   concat({"at most ", kMaxGuardCells, ", the limit"}));
}

}  // namespace gridlight::agents
