// What a query comes to on one map, with every default and choice settled.
#pragma once

#include <bit>
#include <numbers>
#include <span>

#include "core/path/model/query.hpp"
#include "core/run/algorithm.hpp"

namespace gridlight::path {

// What a map or a query may ask of an algorithm, as the bits of `supports`.
enum Feature : uint32_t {
  kSeveralGoals = 1 << 0,
  kCosts = 1 << 1,
  kCornerCutting = 1 << 2,
  kNoDiagonals = 1 << 3,
  kRealCosts = 1 << 4,
  kDiagonalCost = 1 << 5,
  kThinWalls = 1 << 6,
  kOneWayCells = 1 << 7,
  kTurnCost = 1 << 8,
  kUnitSize = 1 << 9,
  kWrap = 1 << 10,
  kPortals = 1 << 11,
  kHex = 1 << 12,
  kEveryFeature = (1 << 13) - 1,
  // Those that go beyond walls and costs from 1 to 9.
  kMovementRules = kEveryFeature & ~(kRealCosts - 1),
};
inline constexpr std::string_view kFeatureNames =
    "several-goals costs corner-cutting no-diagonals real-costs diagonal-cost thin-walls one-way-cells turn-cost "
    "unit-size wrap portals hex";

// The rules that say which steps there are, as against what they cost.
struct StepRules {
  Diagonal diagonal = Diagonal::Strict;
  Hex hex = Hex::None;
  Wrap wrap = Wrap::None;
  uint8_t unit_size = 1;

  friend bool operator==(StepRules a, StepRules b) { return std::bit_cast<uint32_t>(a) == std::bit_cast<uint32_t>(b); }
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
  int within = 0;
  Order order = Order::Cost;
  Heuristic heuristic = Heuristic::None;  // Never Auto.
  double weight = 1;
  Ties ties = Ties::NearestGoal;
  Turns turns = Turns::Forced;
  bool exact = true;               // Whether its path is guaranteed to be optimal.
  bool low_memory = false;         // It builds no table that it can do without.
  bool is_preparing = false;       // It is for prepare(), and so may choose tables that are slow to build.
  bool has_decimal_costs = false;  // Its costs are in kDecimalUnit, and not in kStraight.
  bool shows_preprocessing = false;
  int landmarks = 0;
  uint32_t depth_limit = kNoDepthLimit;

  bool has(uint32_t any_of) const { return (features & any_of) != 0; }
  // Whether every move is sure to have one that goes back.
  bool is_reversible() const { return !has(kThinWalls | kOneWayCells | kPortals); }
};

}  // namespace gridlight::path
