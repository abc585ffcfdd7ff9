// What a query comes to on one map, with every default and choice settled.
#pragma once

#include <numbers>
#include <span>

#include "core/path/algorithm.hpp"
#include "core/text/error.hpp"

namespace gridlight::path {

// The rules that say which steps there are, as against what they cost.
struct StepRules {
  Diagonal diagonal = Diagonal::Strict;
  Hex hex = Hex::None;
  Wrap wrap = Wrap::None;
  int unit_size = 1;

  bool wraps_x() const { return wrap == Wrap::X || wrap == Wrap::Both; }
  bool wraps_y() const { return wrap == Wrap::Y || wrap == Wrap::Both; }
  friend bool operator==(const StepRules&, const StepRules&) = default;
};

// It points into the map and the query that it was made from.
struct Plan {
  const Algorithm* algorithm = nullptr;
  uint32_t features = 0;
  StepRules steps;
  double diagonal_cost = std::numbers::sqrt2;
  double turn_cost = 0;
  std::optional<Direction> facing;
  std::span<const Portal> portals;
  Heuristic heuristic = Heuristic::None;  // Never Auto.
  double weight = 1;
  Ties ties = Ties::NearestGoal;
  Turns turns = Turns::Forced;
  bool exact = true;    // Whether its path is sure to be a cheapest one.
  bool frugal = false;  // It builds no table that it can do without.
  bool shows_preprocessing = false;
  int landmarks = 0;
  Pace pace = Pace::Usual;
  bool may_move_to_landmarks = false;  // It chose its own algorithm, which has none.

  bool has(uint32_t any_of) const { return (features & any_of) != 0; }
  bool uses_landmarks() const { return (algorithm->info.prepares & kLandmarks) != 0; }
  bool uses_step_table() const { return has(kMovementRules) || algorithm->any_angle; }
};

// For Dijkstra's algorithm. Refuses a rule that is out of range, and rules that have no meaning together.
Expected<Plan> make_plan(const PreparedMap& map, const Rules& rules);

// Picks the algorithm if the query names none, and refuses one that cannot serve it.
Expected<Plan> make_plan(const PreparedMap& map, const PathQuery& query, bool several_goals, bool frugal);

}  // namespace gridlight::path
