// A map that is kept open: it answers query after query, takes changes, and holds whatever it has prepared. It serves
// one task at a time, and must not be changed while one is paused.
#pragma once

#include "core/map/solvers/cell_rows.hpp"
#include "core/path/solvers/goal_bounds.hpp"
#include "core/path/solvers/scanner.hpp"
#include "core/path/tables/changes.hpp"
#include "core/path/tables/landmarks.hpp"
#include "core/path/tables/least_cost.hpp"
#include "core/path/tables/region_labels.hpp"
#include "core/path/tables/search_space.hpp"
#include "core/path/tables/step_table.hpp"
#include "core/run/blocking.hpp"

namespace gridlight::path {

// What is left out stays as it is.
struct CellEdit {
  std::optional<bool> wall;  // A wall keeps its cost, as a shut door does.
  std::optional<double> cost;
  std::optional<std::optional<Direction>> arrow;
  std::array<std::optional<Edge>, 4> edges;  // North, east, south and west.
};

class PreparedMap {
  // Declared first, since everything else refers to them.
  MemoryBudget own_memory_;
  std::unique_ptr<Map> own_map_;
  MemoryBudget& memory_;

 public:
  // For many queries. A task's context must be given `memory()`.
  explicit PreparedMap(Map source);
  // For one query, unless `serves_many` is set. Both must outlive it; it can change the map if it is given `editable`.
  PreparedMap(const Map& source, MemoryBudget& budget, Map* editable = nullptr);
  PreparedMap(const PreparedMap&) = delete;
  PreparedMap& operator=(const PreparedMap&) = delete;

  // Each of these keeps its result true at every pause. One that is short of memory drops all that the map has
  // prepared and tries again, so its outcome does not depend on what was asked before.

  Task<Expected<void>> find(Context& context, const PathQuery& query, PathResult& result);
  // `ends` is starts and goals in turn, in place of the query's.
  Task<Expected<void>> find_all(Context& context, std::span<const Point> ends, const PathQuery& query, bool costs_only,
                                BatchResult& result);
  // The costs from the query's cells.
  Task<Expected<void>> distances(Context& context, const FieldQuery& query, FieldResult& result);
  // The costs to the query's cells, and the way there.
  Task<Expected<void>> flow_field(Context& context, const FieldQuery& query, FieldResult& result);
  // Does now what the first such query would.
  Task<Expected<void>> prepare(Context& context, const PathQuery& asked, PathResult& result);

  // The same, each in one call.

  Expected<PathResult> find(const PathQuery& query, const Settings& settings = {}) {
    return blocking<PathResult>(settings, [&](Context& context, auto& result) { return find(context, query, result); });
  }
  Expected<BatchResult> find_all(std::span<const Point> ends, const PathQuery& query = {},
                                 const Settings& settings = {}) {
    return blocking<BatchResult>(
        settings, [&](Context& context, auto& result) { return find_all(context, ends, query, false, result); });
  }
  Expected<FieldResult> distances(const FieldQuery& query, const Settings& settings = {}) {
    return blocking<FieldResult>(settings,
                                 [&](Context& context, auto& result) { return distances(context, query, result); });
  }
  Expected<FieldResult> flow_field(const FieldQuery& query, const Settings& settings = {}) {
    return blocking<FieldResult>(settings,
                                 [&](Context& context, auto& result) { return flow_field(context, query, result); });
  }
  Expected<PathResult> prepare(const PathQuery& query = {}, const Settings& settings = {}) {
    return blocking<PathResult>(settings,
                                [&](Context& context, auto& result) { return prepare(context, query, result); });
  }

  // A refused change changes nothing.
  Expected<void> set_cell(Point at, const CellEdit& edit);
  // Row by row: in `cells` 0 is open and anything else a wall. Either list may be empty, and that side of the cells
  // then stays as it is; so does the cost of a wall, if what is given for it is no cost.
  Expected<void> set_area(Point corner, Extent size, std::span<const uint8_t> cells, std::span<const double> costs);

  // Gives back all the memory of what was prepared. False if there was none.
  bool drop_tables();
  MemoryBudget& memory() const { return memory_; }

  const Map& map;
  const Geometry geometry;
  bool serves_many = false;  // It stays open, so preparing is worth its time.

  // For the algorithms.

  // Those of the map's cells, as they now are.
  uint32_t features() const;
  bool is_prepared(const Plan& plan);
  Task<bool> prepare_tables(Context& context, const Plan& plan, Preparation& progress);
  // Before a query: drops the tables if they alone are over its limit.
  void keep_within_limit() {
    if (memory_.available() == 0) drop_tables();
  }
  // After a query was short of memory. True if it is worth another try, with a frugal plan.
  bool make_room(const Context& context, bool was_retry);
  // Half of what is left stays free for the search itself.
  bool has_room(uint64_t bytes_a_cell) const { return bytes_a_cell * map.extent.area() <= memory_.available() / 2; }

  Moves& moves(Diagonal rule) { return rule == Diagonal::Strict ? strict_moves : other_moves; }
  // A few are kept, for a game whose units move in different ways.
  StepTable& step_table(const StepRules& rules);
  // A byte a cell, or null if every open cell costs 1.
  const char* digit_costs() const { return counts_.costly == 0 ? nullptr : map.costs.data(); }

  OpenBits open_bits{map, geometry, memory_};
  Moves strict_moves{map, geometry, memory_};
  Moves other_moves{map, geometry, memory_};
  JumpTable table{map, geometry, strict_moves, memory_};
  GoalBounds bounds{map, geometry, memory_};
  RegionLabels labels{map, geometry, memory_};
  LeastCost least_cost{map, geometry, memory_};
  Landmarks landmarks{map, geometry, memory_};
  SearchSpace space{memory_};

 private:
  PreparedMap(std::unique_ptr<Map> owned, const Map* source, MemoryBudget* budget, Map* editable);

  template <class Result>
  Expected<Result> blocking(const Settings& settings, auto start) {
    return run_blocking<Result>(memory_, settings, start);
  }

  // Each after those that it reads.
  std::array<Table*, 12> tables();
  uint32_t tables_missing(const Plan& plan);
  Expected<void> check_editable(bool adds_arrays) const;
  bool needs_array_for(double cost) const;
  void count_cell(Point at, int sign);
  void change_cell(Point at, bool wall, double cost);
  void change_exits(Point at, const CellEdit& edit);
  void tell_tables(const CellChange& change);

  Map* editable_;
  CellCounts counts_;
  Changes changes_{map.extent, strict_moves, other_moves, table};
  std::array<StepTable, 4> step_tables_{
      {{map, geometry, memory_}, {map, geometry, memory_}, {map, geometry, memory_}, {map, geometry, memory_}}};
  uint32_t step_tables_made_ = 0;
};

}  // namespace gridlight::path
