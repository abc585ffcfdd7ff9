#include "core/path/plan.hpp"

#include "core/path/atlas.hpp"

namespace gridlight::path {
namespace {

// What stands in the way of a method, if anything.
const char* obstacle(Method method, const Plan& plan, const Map& map) {
  if (method < Method::Jps && method != Method::Bidirectional) return nullptr;
  if (plan.several_goals) return "several goals";
  if (method == Method::Bidirectional) return nullptr;
  if (!map.costs.empty()) return "a map with cell costs";
  if (plan.diagonal == Diagonal::Strict) return nullptr;
  if (method != Method::Jps) return "any diagonal rule but strict";
  return plan.diagonal == Diagonal::None ? nullptr : "any diagonal rule but strict or none";
}

// A table pays for itself after a few queries, but not after one.
Method fastest(const Plan& plan, const Atlas& atlas) {
  if (obstacle(Method::JpsPlus, plan, atlas.map) == nullptr) {
    if (atlas.given_table) return Method::JpsPlus;
    if (atlas.serves_many && atlas.bounds.ready) return Method::JpsBounded;
    if (atlas.serves_many && atlas.has_room_for_table()) return Method::JpsPlus;
  }
  return obstacle(Method::Jps, plan, atlas.map) == nullptr ? Method::Jps : Method::Astar;
}

bool is_exact(const Plan& plan, const Map& map) {
  if (plan.method == Method::Bfs) return plan.diagonal == Diagonal::None && map.costs.empty();
  if (plan.method == Method::Dfs || plan.method == Method::Greedy) return false;
  if (plan.heuristic == Heuristic::None || plan.weight == 0) return true;
  return plan.weight <= 1 && (plan.heuristic != Heuristic::Manhattan || plan.diagonal == Diagonal::None);
}

}  // namespace

Expected<Plan> make_plan(Run& run, const Atlas& atlas, bool several_goals) {
  const Options& options = run.options;
  Plan plan{.several_goals = several_goals};
  if (options.has(kDiagonalOption.name)) plan.diagonal = options.choice<Diagonal>(kDiagonalOption);
  if (options.has(kTiesOption.name)) plan.ties = options.choice<Ties>(kTiesOption);
  // CodinGame's runtime puzzle is defined with every turn.
  if (atlas.given_table) plan.turns = Turns::All;
  if (options.has(kTurnsOption.name)) plan.turns = options.choice<Turns>(kTurnsOption);
  if (options.has(kWeightOption.name)) plan.weight = options.number(kWeightOption);
  plan.heuristic = options.has(kHeuristicOption.name) ? options.choice<Heuristic>(kHeuristicOption) : Heuristic::Auto;

  if (run.algorithm) {
    plan.method = static_cast<Method>(*run.algorithm);
    if (const char* reason = obstacle(plan.method, plan, atlas.map)) {
      return refuse(
          concat({"the algorithm ", kAlgorithms[*run.algorithm].name, " cannot serve ", reason, "; astar can"}));
    }
  } else {
    // Whoever chooses an estimate expects to see what it does to A*.
    plan.method = plan.heuristic != Heuristic::Auto || plan.weight != 1 ? Method::Astar : fastest(plan, atlas);
    run.algorithm = static_cast<int>(plan.method);
  }

  if (plan.method <= Method::Dijkstra) plan.heuristic = Heuristic::None;
  if (plan.method <= Method::Greedy) plan.weight = 1;
  if (plan.heuristic == Heuristic::Auto) {
    plan.heuristic = plan.diagonal == Diagonal::None ? Heuristic::Manhattan : Heuristic::Octile;
  }
  plan.exact = is_exact(plan, atlas.map);
  return plan;
}

}  // namespace gridlight::path
