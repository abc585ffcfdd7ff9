#include "core/path/codingame/supplied_table.hpp"

#include "core/path/algorithms.hpp"
#include "core/path/planner.hpp"

namespace gridlight::path {

void prefer_supplied_table(const MapTables& map, PathQuery& query) {
  if (is_for_games() || map.find_table<SuppliedJumps>() == nullptr) return;
  if (!query.turns) query.turns = Turns::All;
  const bool is_automatic = query.algorithm == nullptr && query.heuristic == Heuristic::Auto && query.weight == 1;
  if (!is_automatic || query.floods || query.goals.size() > 1 || query.rules.within > 0) return;
  if (const auto plan = make_plan(map, query.rules); plan && plan->features == 0) query.algorithm = &kJpsPlus;
}

}  // namespace gridlight::path
