#include "core/path/search/step_problem.hpp"

namespace gridlight::path {

extern const Algorithm kGreedy{.info = {.name = "greedy",
                                        .help = "Expands the cell with the lowest heuristic; fast, but not optimal",
                                        .label = "Greedy",
                                        .order = Order::Estimate,
                                        .optimal = Optimal::Never,
                                        .supports = kEveryFeature,
                                        .prepares = "moves",
                                        .options = "heuristic ties"},
                               .list_tables = list_step_tables,
                               .make_finder = make_step_finder};

}  // namespace gridlight::path
