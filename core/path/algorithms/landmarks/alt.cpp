#include "core/path/algorithms/landmarks/landmarks.hpp"
#include "core/path/algorithms/landmarks/level_steps.hpp"
#include "core/path/search/step_problem.hpp"

namespace gridlight::path {
namespace {

void list_tables(const SearchSetup& setup, TableList& tables) {
  list_step_tables(setup, tables);
  Landmarks::list_tables(setup, tables);
}

std::unique_ptr<Finder> make_finder(const SearchSetup& setup) {
  const bool has_levels = setup.plan.has(kNoDiagonals) && PlainProblem::serves(setup.plan) &&
                          setup.map.table<Landmarks>(setup.plan).scale == 1;
  return (has_levels && can_be_dense(setup) ? make_level_finder : make_pruning_step_finder)(Landmarks::added_to(setup));
}

int rating(const MapTables& map, const Plan& plan) { return Landmarks::are_chosen(map, plan, true) ? 2 : 0; }

}  // namespace

extern const Algorithm kAlt{.info = {.name = "alt",
                                     .help = "A* whose heuristic comes from distances to a few far landmarks",
                                     .label = "A* with landmarks",
                                     .order = Order::CostPlusEstimate,
                                     .optimal = Optimal::WithAdmissibleEstimate,
                                     .supports = kEveryFeature & ~kSeveralGoals,
                                     .prepares = "moves landmarks",
                                     .options = "weight landmarks"},
                            .list_tables = list_tables,
                            .make_finder = make_finder,
                            .rating = rating,
                            .has_own_estimate = true,
                            .ties = Ties::LastIn};

}  // namespace gridlight::path
