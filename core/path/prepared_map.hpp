// A map that stays loaded: it answers query after query, takes changes, and holds whatever it has prepared. It serves
// one task at a time, and must not be changed while one is paused.
#pragma once

#include "core/path/planner.hpp"
#include "core/path/search/algorithm.hpp"
#include "core/run/blocking.hpp"

namespace gridlight::path {

// What is left out stays as it is.
struct CellEdit {
  std::optional<bool> wall;  // A wall keeps its cost, as a closed door does.
  std::optional<double> cost;
  std::optional<uint8_t> terrain;  // For a map that has terrain.
  std::optional<std::optional<Direction>> arrow;
  std::array<std::optional<Edge>, 4> edges;  // North, east, south and west.
};

// A base, so that it is made before the tables that refer to it.
struct OwnedMap {
  MemoryBudget own_memory;
  std::unique_ptr<Map> own_map;
};

class PreparedMap : private OwnedMap, public MapTables {
 public:
  // For many queries. A task's context must be given `memory()`.
  explicit PreparedMap(Map source);
  // For one query, unless `serves_many` is set. Both must outlive it; it can change the map if it is given `editable`.
  PreparedMap(const Map& source, MemoryBudget& budget, Map* editable = nullptr);

  // Each of these keeps its result true at every pause. One that is short of memory drops tables and tries
  // again, so its outcome does not depend on what was asked before.

  Task<Expected<void>> find(Context& context, const PathQuery& query, PathResult& result);
  // `ends` is starts and goals in turn, in place of the query's.
  Task<Expected<void>> find_all(Context& context, std::span<const Point> ends, const PathQuery& query, bool costs_only,
                                BatchResult& result);
  // The costs from the query's cells.
  Task<Expected<void>> distances(Context& context, const FieldQuery& query, FieldResult& result);
  // The costs to the query's cells, and the next step.
  Task<Expected<void>> flow_field(Context& context, const FieldQuery& query, FieldResult& result);
  // The cells within the query's range of its cells, in time proportional to their number.
  Task<Expected<void>> reachable(Context& context, const FieldQuery& query, FieldResult& result);
  // Builds now what the first such query would, and the tables that are worth their time only if built ahead. Only
  // this call makes the automatic choice of algorithm take those.
  Task<Expected<void>> prepare(Context& context, const PathQuery& query, PathResult& result);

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
  Expected<FieldResult> reachable(const FieldQuery& query, const Settings& settings = {}) {
    return blocking<FieldResult>(settings,
                                 [&](Context& context, auto& result) { return reachable(context, query, result); });
  }
  Expected<PathResult> prepare(const PathQuery& query = {}, const Settings& settings = {}) {
    return blocking<PathResult>(settings,
                                [&](Context& context, auto& result) { return prepare(context, query, result); });
  }

  // Line of sight, which is symmetric, and the cells in view: see movement/field_of_view.hpp.
  Expected<bool> can_see(Point a, Point b, const Rules& rules = {});
  Expected<Array<Point>> visible(Point from, double radius, const Rules& rules = {});

  // The map on which to plan and search under these rules: this one, or one derived from it by their terrain costs.
  // That lasts until a few others have been asked for, or for good if it is being prepared.
  Expected<PreparedMap*> with_terrain_costs(const Rules& rules, bool is_preparing = false);

  // A refused change changes nothing.
  Expected<void> set_cell(Point at, const CellEdit& edit);
  // Row by row: in `cells` 0 is open and anything else a wall. Any list may be empty, and that side of the cells
  // then stays as it is; so does the cost of a wall, if what is given for it is no cost.
  Expected<void> set_area(Point corner, Extent size, std::span<const uint8_t> cells, std::span<const double> costs,
                          std::span<const uint8_t> terrain = {});

  bool serves_many = false;  // It stays loaded, so preparing is worth its time.

 private:
  friend class TerrainMap;

  PreparedMap(std::unique_ptr<Map> owned, const Map* source, MemoryBudget* budget, Map* editable);

  template <class Result>
  Expected<Result> blocking(const Settings& settings, auto start) {
    return run_blocking<Result>(memory(), settings, start);
  }

  Expected<void> check_room() const;
  Expected<void> check_editable(bool adds_arrays, bool has_terrain) const;
  bool needs_array_for(double cost) const;
  void change_cell(Point at, bool wall, double cost, const uint8_t* terrain = nullptr);
  void change_exits(Point at, const CellEdit& edit);
  void end_change_of_exits(Point at);

  Map* editable_;
};

// Brings a list of tables up to date, such as an algorithm's. False if the memory budget does not allow it.
Task<bool> update_tables(const SearchSetup& setup, decltype(Algorithm::list_tables) list, Preparation& progress);

// The tries of one call, each after giving up more of what the map holds.
class Attempts {
 public:
  // Drops the tables if they alone are over the call's limit.
  Attempts(const Context& context, PreparedMap& map);

  // After a try was short of memory. False if no other is worth making, as when it needs more than the limit.
  bool retry(uint64_t bytes_needed = 0);

  bool low_memory;  // For the plan of the next try.

 private:
  PreparedMap& map_;
  bool may_retry_;
  bool was_crowded_;
};

}  // namespace gridlight::path
