#include "core/path/algorithms/jumps/listed_jumps.hpp"
#include "core/path/algorithms/jumps/table_jumps.hpp"
#include "core/path/algorithms/landmarks/landmarks.hpp"

namespace gridlight::path {
namespace {

void list_jumps(const ListedJumps& problem, Cell cell, Cell parent) {
  const Jumps* const table = problem.map.table<JumpTable>().from.data();
  const auto add = [&](Cell to, Cost cost) { problem.add(to, cost); };
  if (problem.plan.has(kNoDiagonals))
    return for_each_straight_jump(problem.geometry, table, cell, parent, problem.goal(), add);
  for_each_jump(problem.geometry, table, cell, parent, problem.goal(), problem.plan.turns, add);
}

std::unique_ptr<Finder> make_finder(const SearchSetup& setup) {
  const bool is_dense = PlainProblem::serves(setup.plan) && can_be_dense(setup);
  std::unique_ptr<Finder> finder = is_dense ? make_dense_jump_finder(setup) : make_paged_jump_finder(setup);
  finder->follows_map = !setup.map.table<JumpTable>().is_foreign;
  return finder;
}

void list_tables_with_landmarks(const SearchSetup& setup, TableList& tables) {
  JumpTable::list_tables(setup, tables);
  Landmarks::list_tables(setup, tables);
}

// A table pays for itself after a few queries, but not after one.
int rating(const MapTables& map, const Plan& plan) {
  return !plan.low_memory && map.fits_limit(sizeof(Jumps) + 1) ? 4 : 0;
}

// With diagonals JPS+ is quick enough by itself that prepare() leaves the landmarks out.
int rating_with_landmarks(const MapTables& map, const Plan& plan) {
  return rating(map, plan) > 0 && Landmarks::are_chosen(map, plan, plan.has(kNoDiagonals)) ? 5 : 0;
}

}  // namespace

std::unique_ptr<PagedFinder> make_paged_jump_finder(const SearchSetup& setup) {
  return make_listed_jump_finder(setup, list_jumps);
}

extern const Algorithm kJpsPlus{.info = {.name = "jps+",
                                         .help = "Jump point search that looks its jumps up in a table",
                                         .label = "JPS+",
                                         .order = Order::CostPlusEstimate,
                                         .optimal = Optimal::WithAdmissibleEstimate,
                                         .supports = kNoDiagonals,
                                         .prepares = "moves jump-table",
                                         .options = "heuristic weight ties turns preprocessing",
                                         .steps = "table-jumps",
                                         .solution = "jumps"},
                                .list_tables = JumpTable::list_tables,
                                .make_finder = make_finder,
                                .rating = rating};

extern const Algorithm kJpsLandmarks{
    .info = {.name = "jps+alt",
             .help = "JPS+ whose heuristic comes from distances to a few far landmarks",
             .label = "JPS+ with landmarks",
             .order = Order::CostPlusEstimate,
             .optimal = Optimal::WithAdmissibleEstimate,
             .supports = kNoDiagonals,
             .prepares = "moves jump-table landmarks",
             .options = "weight ties turns preprocessing landmarks",
             .steps = "table-jumps",
             .solution = "jumps"},
    .list_tables = list_tables_with_landmarks,
    .make_finder = [](const SearchSetup& setup) { return make_finder(Landmarks::added_to(setup)); },
    .rating = rating_with_landmarks,
    .has_own_estimate = true};

}  // namespace gridlight::path
