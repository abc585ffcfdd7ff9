#include "core/path/algorithms/jumps/goal_bounds.hpp"
#include "core/path/algorithms/jumps/listed_jumps.hpp"
#include "core/path/algorithms/jumps/table_jumps.hpp"
#include "core/path/events.hpp"

namespace gridlight::path {
namespace {

void list_jumps(const ListedJumps& problem, Cell cell, Cell /*parent*/) {
  for_each_bounded_jump(
      problem.geometry, problem.map.table<JumpTable>().from.data(), problem.map.table<GoalBounds>(), cell,
      problem.goal(), [&](Cell to, Cost cost) { problem.add(to, cost); },
      [&](Cell dropped) { problem.record({.type = kRuledOut, .parent = int32_t(cell), .cell = int32_t(dropped)}); });
}

void list_tables(const SearchSetup& setup, TableList& tables) {
  JumpTable::list_tables(setup, tables);
  tables.push_back(&setup.map.table<GoalBounds>());
}

std::unique_ptr<Finder> make_finder(const SearchSetup& setup) {
  const bool is_dense = PlainProblem::serves(setup.plan) && can_be_dense(setup);
  std::unique_ptr<Finder> finder =
      is_dense ? make_dense_bounded_finder(setup) : make_listed_jump_finder(setup, list_jumps);
  finder->follows_map = !setup.map.table<JumpTable>().is_foreign;
  return finder;
}

// Its bounds take far too long to be built unasked.
int rating(const MapTables& map, const Plan& plan) {
  const GoalBounds* const bounds = map.find_table<GoalBounds>();
  return !plan.low_memory && bounds != nullptr && bounds->is_chosen ? 6 : 0;
}

}  // namespace

extern const Algorithm kJpsBounded{.info = {.name = "jps+bb",
                                            .help = "JPS+ that drops every jump whose goal bounds miss the goal",
                                            .label = "JPS+ with bounds",
                                            .order = Order::CostPlusEstimate,
                                            .optimal = Optimal::WithAdmissibleEstimate,
                                            .prepares = "moves jump-table goal-bounds",
                                            .options = "heuristic weight ties preprocessing",
                                            .steps = "bounded-jumps",
                                            .solution = "jumps"},
                                   .list_tables = list_tables,
                                   .make_finder = make_finder,
                                   .rating = rating};

}  // namespace gridlight::path
