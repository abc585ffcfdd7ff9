// What can be asked of a map. docs/path.md and docs/movement.md give the meaning of each field.
#pragma once

#include <cmath>
#include <optional>
#include <vector>

#include "core/map/map.hpp"
#include "core/search/best_first.hpp"

namespace gridlight::path {

struct Algorithm;

inline constexpr int kMaxUnitSize = 64;
inline constexpr int kMaxWithin = 1000;
inline constexpr double kMaxWeight = 100;
inline constexpr int kMostLandmarks = 16;
inline constexpr uint32_t kNoDepthLimit = UINT32_MAX;

enum class Diagonal : uint8_t { Strict, Loose, Any, None };
using gridlight::Wrap;
enum class Turns : uint8_t { Forced, All };
enum class Heuristic : uint8_t { Auto, Octile, Manhattan, Euclidean, Chebyshev, None };

// Which of a path's cells are listed: those at which the algorithm stopped, all, or those at which it turns.
enum class PathForm : uint8_t { Nodes, EveryCell, Corners };

// How a unit moves. What is left out is as the map says.
struct Rules {
  std::optional<Diagonal> diagonal;
  std::optional<double> diagonal_cost;  // From 1 to 2; √2 if left out.
  double turn_cost = 0;                 // For a quarter turn.
  std::optional<Direction> facing;      // If left out, the first step turns for free.
  int unit_size = 1;
  Wrap wrap = Wrap::None;
  std::optional<Hex> hex;
  std::optional<std::vector<Portal>> portals;
  // By type of terrain, in place of the cells' own costs. 0 or less, or infinity, is impassable. A type that is beyond
  // the list, or NaN, keeps its cells' costs.
  std::vector<double> terrain_costs;
  int within = 0;  // The unit has arrived once it is this many steps from a goal, whatever stands between.
};

struct PathQuery {
  std::optional<Point> start;            // The map's if left out.
  std::vector<Point> goals;              // The path ends at the closest. The map's if there are none.
  const Algorithm* algorithm = nullptr;  // The fastest exact one if null.
  Rules rules;
  Heuristic heuristic = Heuristic::Auto;
  double weight = 1;
  Ties ties = Ties::NearestGoal;
  std::optional<Turns> turns;  // For JPS+. Forced if left out.
  bool nearest = false;        // If no goal can be reached, go as near to one as possible.
  bool floods = false;         // There is no goal: visit all that can be reached, and answer how many cells that is.
  bool smooth = false;
  PathForm form = PathForm::EveryCell;
  bool preprocessing = false;            // The listener hears the jump table being built.
  int landmarks = 0;                     // How many, for an algorithm that has them; 0 to go by the map's size.
  uint32_t depth_limit = kNoDepthLimit;  // The most moves in a path, for an algorithm that takes such a limit.
  std::optional<double> sight;           // For walk_in_fog(): the radius within which the walker sees.
};

// The costs from, or to, the nearest of some cells.
struct FieldQuery {
  std::vector<Point> cells;
  Rules rules;
  double range = INFINITY;         // Cells that cost more are left unreached.
  std::vector<double> goal_costs;  // For a flow field: what it costs to end at each cell. All 0 if empty.
};

}  // namespace gridlight::path
