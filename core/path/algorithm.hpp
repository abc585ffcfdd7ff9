// All that the rest of the library knows about an algorithm. Each has its own file in algorithms/.
#pragma once

#include <memory>

#include "core/path/query.hpp"
#include "core/run/algorithm.hpp"
#include "core/run/context.hpp"

namespace gridlight::path {

class Finder;
class PreparedMap;
struct Plan;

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
  // Those that the tuned loops know nothing of.
  kMovementRules = kEveryFeature & ~(kRealCosts - 1),
};
inline constexpr std::string_view kFeatureNames =
    "several-goals costs corner-cutting no-diagonals real-costs diagonal-cost thin-walls one-way-cells turn-cost "
    "unit-size wrap portals hex";

// The bits of `prepares`.
enum Prepared : uint32_t {
  kMoves = 1 << 0,
  kBitRows = 1 << 1,
  kJumpTable = 1 << 2,
  kGoalBounds = 1 << 3,
  kLandmarks = 1 << 4
};
inline constexpr std::string_view kTableNames = "moves bit-rows jump-table goal-bounds landmarks";

struct Algorithm {
  AlgorithmInfo info;
  // Its tables are prepared, and all three outlive the finder.
  std::unique_ptr<Finder> (*make_finder)(Context& context, PreparedMap& map, const Plan& plan);
  // Of the algorithms that can serve a query, the automatic choice is the one that rates itself highest. Null if it is
  // never chosen. The plan has all but its algorithm and estimate.
  int (*rating)(const PreparedMap& map, const Plan& plan) = nullptr;
  Heuristic estimate = Heuristic::Auto;  // What Auto comes to. None if it takes no estimate at all.
  std::optional<Ties> ties;              // If it has its own, whatever the query says.
  bool needs_reachable_goal = false;     // It would take for ever to find that there is no path.
  bool any_angle = false;                // Its path is lines between cells, not steps.
};

}  // namespace gridlight::path
