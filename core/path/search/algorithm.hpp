// All that the rest of the library knows about an algorithm. Each has its own file or folder in algorithms/.
#pragma once

#include <memory>

#include "core/path/model/plan.hpp"
#include "core/path/movement/landmark_bound.hpp"
#include "core/path/tables/map_tables.hpp"

namespace gridlight::path {

class Finder;

// What a search is made from. All of it outlives the finder.
struct SearchSetup {
  Context& context;
  MapTables& map;
  const Plan& plan;
  EventListener* listener = context.listener;
  LandmarkBound landmarks;      // If it exists, it sharpens the heuristic.
  Cell* goal_notice = nullptr;  // If it is set, each search writes its first goal there before its first event.
};

using TableList = std::vector<Table*>;

struct Algorithm {
  AlgorithmInfo info;
  // Lists the tables that its finder reads. They are brought up to date in that order.
  void (*list_tables)(const SearchSetup& setup, TableList& tables);
  std::unique_ptr<Finder> (*make_finder)(const SearchSetup& setup);
  // Of the algorithms that support a query, the automatic choice is the one that rates itself highest. Null if it is
  // never chosen. The plan has all but its algorithm and heuristic. So that a query gives the same path whatever was
  // asked before, a rating looks at no table that is not `is_chosen`.
  int (*rating)(const MapTables& map, const Plan& plan) = nullptr;
  Heuristic estimate = Heuristic::Auto;  // What Auto comes to. None if it takes no heuristic at all.
  bool has_own_estimate = false;         // The query's `heuristic` has no effect.
  std::optional<Ties> ties;              // If it has its own, whatever the query says.
  bool needs_reachable_goal = false;     // It would take for ever to find that there is no path.
  bool starts_at_goal = false;
  bool any_angle = false;  // Its path is lines between cells, not steps.
};

// The descriptor that begins with this, found with no list, so that a program links only the algorithms that it names.
inline const Algorithm* algorithm_of(const AlgorithmInfo* info) {
  static_assert(std::is_standard_layout_v<Algorithm>);
  return reinterpret_cast<const Algorithm*>(info);
}

}  // namespace gridlight::path
