// Settles every default and choice of a query.
#pragma once

#include "core/path/model/plan.hpp"
#include "core/path/tables/map_tables.hpp"
#include "core/text/error.hpp"

namespace gridlight::path {

// For Dijkstra's algorithm. Refuses a rule that is out of range, and rules that have no meaning together.
Expected<Plan> make_plan(const MapTables& map, const Rules& rules);

// What a plan depends on besides the map and the query's options.
struct Circumstances {
  bool several_goals = false;
  bool low_memory = false;
  bool is_preparing = false;
};

// Picks the algorithm if the query names none, and refuses one that does not support it.
Expected<Plan> make_plan(const MapTables& map, const PathQuery& query, Circumstances circumstances);

}  // namespace gridlight::path
