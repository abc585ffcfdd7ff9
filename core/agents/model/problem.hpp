// Multi-agent path finding, as Stern and others (2019) define it. In each step an agent moves to one of four neighbours
// or waits. No two agents share a cell or swap cells, and an agent that has finished stays on its goal.
#pragma once

#include <span>

#include "core/map/map.hpp"
#include "core/text/error.hpp"

namespace gridlight::agents {

inline constexpr int32_t kMaxAgents = 10'000;
// The most steps that a plan may take.
inline constexpr int32_t kMaxTime = 65'000;
// The most cells in the routes of all guards together.
inline constexpr int32_t kMaxGuardCells = 100'000;

struct Agent {
  Point start;
  Point goal;
};

// A guard's cell at each step. After the last it is on the first again.
using Route = std::vector<Point>;

struct Problem {
  Map map;  // Its walls, thin walls and arrows count. Its costs, start and goals do not.
  std::vector<Agent> agents;
  std::vector<Route> guards;
};

// "3,4"
std::string cell_text(Point cell);

// Refuses hexagons and portals.
Expected<void> check_map(const Map& map);
// Refuses a cell that is a wall or is off the map. `what` names it: "the start of agent 3".
Expected<void> check_floor(const Map& map, Point cell, const std::string& what);
// Refuses what is no problem at all, such as two agents on one start. One that merely has no plan passes.
Expected<void> check_problem(const Problem& problem);

}  // namespace gridlight::agents
