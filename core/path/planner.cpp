#include "core/path/planner.hpp"

#include "core/map/grid_map.hpp"
#include "core/path/algorithms.hpp"

namespace gridlight::path {
namespace {

// In words, the first of a set that is not empty.
const char* name_of_feature(uint32_t features) {
  constexpr const char* kNames[]{"several goals",
                                 "a map with cell costs",
                                 "corner cutting",
                                 "no diagonals",
                                 "real costs",
                                 "diagonalCost",
                                 "thin walls",
                                 "one-way cells",
                                 "turnCost",
                                 "unitSize",
                                 "wrap",
                                 "portals",
                                 "hex"};
  return kNames[std::countr_zero(features)];
}

Expected<void> check_range(const char* name, double value, int least, int most) {
  if (value >= least && value <= most) return {};
  return bad_input({}, concat({cost_text(value), " for ", name}), concat({"a number from ", least, " to ", most}));
}

Expected<void> check_hexagons(const Plan& plan, Extent extent) {
  if (const uint32_t square =
          plan.features & (kCornerCutting | kDiagonalCost | kThinWalls | kOneWayCells | kUnitSize)) {
    return refuse(
        concat({"the option hex cannot be combined with ", name_of_feature(square), ", a rule of square cells"}));
  }
  return check_hex_wrap(extent, plan.steps.hex, plan.steps.wrap);
}

Expected<void> check_rules(const Plan& plan, const Rules& rules, const Map& map) {
  if (auto fits = check_range("diagonalCost", plan.diagonal_cost, 1, 2); !fits) return fits;
  if (auto fits = check_range("turnCost", rules.turn_cost, 0, kMostCost); !fits) return fits;
  if (auto fits = check_range("unitSize", rules.unit_size, 1, kMaxUnitSize); !fits) return fits;
  if (auto valid = check_portals(map, plan.portals); !valid) return valid;
  return plan.has(kHex) ? check_hexagons(plan, map.extent) : Expected<void>();
}

Refusal cannot_serve(const Plan& plan, uint32_t missing) {
  const AlgorithmInfo& algorithm = plan.algorithm->info;
  const char* const feature = (missing & kSeveralGoals) != 0 && plan.within > 0 ? "within" : name_of_feature(missing);
  const bool is_diagonal_rule = (missing & -missing & (kCornerCutting | kNoDiagonals)) != 0;
  const char* const rules = (algorithm.supports & kNoDiagonals) != 0 ? "any diagonal rule but strict or none"
                                                                     : "any diagonal rule but strict";
  return refuse(concat(
      {"the algorithm ", algorithm.name, " does not support ", is_diagonal_rule ? rules : feature, "; astar does"}));
}

const Algorithm* fastest(const MapTables& map, const Plan& plan) {
  const Algorithm* best = nullptr;
  int highest = 0;
  for (size_t i = 0; i < kAlgorithms.size() + map.prepared_algorithms.size(); ++i) {
    const Algorithm* algorithm =
        i < kAlgorithms.size() ? kAlgorithms[i] : map.prepared_algorithms[i - kAlgorithms.size()];
    if (algorithm->rating == nullptr || plan.has(~algorithm->info.supports)) continue;
    if (const int rating = algorithm->rating(map, plan); rating > highest) {
      highest = rating;
      best = algorithm;
    }
  }
  return best;
}

bool is_exact(const Plan& plan) {
  const bool is_four_way = plan.has(kNoDiagonals | kHex);
  switch (plan.algorithm->info.optimal) {
    case Optimal::Always: return true;
    case Optimal::Never: return false;
    case Optimal::WithEqualSteps:
      return (is_four_way || plan.diagonal_cost == 1) && !plan.has(kCosts | kTurnCost | kPortals);
    case Optimal::WithAdmissibleEstimate: break;
  }
  if (plan.heuristic == Heuristic::None || plan.weight == 0) return true;
  return plan.weight <= 1 && (plan.heuristic != Heuristic::Manhattan || is_four_way || plan.diagonal_cost == 2);
}

}  // namespace

Expected<Plan> make_plan(const MapTables& prepared, const Rules& rules) {
  const Map& map = prepared.map;
  if (!rules.terrain_costs.empty() && prepared.base == &prepared) return refuse("this call does not take terrainCosts");
  if (rules.within != 0) {
    if (auto fits = check_range("within", rules.within, 0, kMaxWithin); !fits) return failure(fits);
  }
  const Hex hex = rules.hex.value_or(map.hex);
  const Diagonal diagonal = rules.diagonal.value_or(map.has_diagonals ? Diagonal::Strict : Diagonal::None);
  Plan plan{.algorithm = &kDijkstra,
            .features = prepared.features(),
            .steps = {diagonal, hex, rules.wrap, static_cast<uint8_t>(rules.unit_size)},
            .diagonal_cost = rules.diagonal_cost.value_or(std::numbers::sqrt2),
            .turn_cost = rules.turn_cost,
            .facing = rules.facing,
            .portals = rules.portals ? *rules.portals : map.portals,
            .within = rules.within};
  if (diagonal == Diagonal::Loose || diagonal == Diagonal::Any) plan.features |= kCornerCutting;
  if (diagonal == Diagonal::None) plan.features |= kNoDiagonals;
  if (plan.diagonal_cost != std::numbers::sqrt2) plan.features |= kDiagonalCost;
  if (rules.turn_cost != 0) plan.features |= kTurnCost;
  if (rules.unit_size != 1) plan.features |= kUnitSize;
  if (rules.wrap != Wrap::None) plan.features |= kWrap;
  if (!plan.portals.empty()) plan.features |= kPortals;
  if (hex != Hex::None) plan.features |= kHex;
  if (!plan.has(kMovementRules)) return plan;
  if (auto valid = check_rules(plan, rules, map); !valid) return failure(valid);
  if (diagonal == Diagonal::None) {
    plan.features &= ~kDiagonalCost;
    plan.diagonal_cost = std::numbers::sqrt2;
  }
  plan.has_decimal_costs = plan.has(kMovementRules);
  return plan;
}

Expected<Plan> make_plan(const MapTables& map, const PathQuery& query, Circumstances circumstances) {
  auto made = make_plan(map, query.rules);
  if (!made) return made;
  Plan& plan = *made;
  if (query.weight != 1) {
    if (auto fits = check_range("weight", query.weight, 0, kMaxWeight); !fits) return failure(fits);
  }
  if (query.sight && !circumstances.is_preparing)
    return refuse("the option sight applies only to a single walk in fog");
  if (query.smooth && plan.has(kHex))
    return refuse("the option hex cannot be combined with smooth, a rule of square cells");
  if (circumstances.several_goals || plan.within > 0) plan.features |= kSeveralGoals;
  plan.low_memory = circumstances.low_memory;
  plan.is_preparing = circumstances.is_preparing;
  plan.turns = query.turns.value_or(Turns::Forced);
  plan.shows_preprocessing = query.preprocessing;
  plan.landmarks = query.landmarks;
  plan.depth_limit = query.depth_limit;
  if (query.landmarks != 0) {
    if (auto fits = check_range("landmarks", query.landmarks, 1, kMostLandmarks); !fits) return failure(fits);
  }

  // Whoever chooses a heuristic expects to see what it does to A*.
  const bool chose_estimate = query.heuristic != Heuristic::Auto || query.weight != 1;
  plan.algorithm = query.algorithm != nullptr ? query.algorithm : chose_estimate ? &kAstar : fastest(map, plan);
  if (query.floods && query.algorithm == nullptr) plan.algorithm = &kDijkstra;
  const Algorithm& algorithm = *plan.algorithm;
  if (query.floods &&
      (algorithm.needs_reachable_goal || algorithm.starts_at_goal || (algorithm.info.supports & kSeveralGoals) == 0))
    return refuse(concat({"the algorithm ", algorithm.info.name, " needs a goal; bfs and dijkstra can flood a map"}));
  if (const uint32_t missing = plan.features & ~algorithm.info.supports) return cannot_serve(plan, missing);

  plan.order = algorithm.info.order;
  plan.has_decimal_costs |= algorithm.any_angle;
  plan.ties = algorithm.ties.value_or(query.ties);

  const bool takes_estimate = algorithm.estimate != Heuristic::None;
  const bool takes_heuristic = takes_estimate && !algorithm.has_own_estimate && query.heuristic != Heuristic::Auto;
  plan.heuristic = takes_heuristic ? query.heuristic : algorithm.estimate;
  if (plan.heuristic == Heuristic::Auto)
    plan.heuristic = plan.has(kNoDiagonals) ? Heuristic::Manhattan : Heuristic::Octile;
  if (takes_estimate && algorithm.info.order != Order::Estimate) plan.weight = query.weight;
  if (query.floods) plan.heuristic = Heuristic::None;
  plan.exact = is_exact(plan);
  return made;
}

}  // namespace gridlight::path
