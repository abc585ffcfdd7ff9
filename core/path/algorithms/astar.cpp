#include "core/path/search/step_problem.hpp"

namespace gridlight::path {

extern const Algorithm kAstar{.info = {.name = "astar",
                                       .help = "Expands the cell with the lowest cost so far plus heuristic",
                                       .label = "A*",
                                       .order = Order::CostPlusEstimate,
                                       .optimal = Optimal::WithAdmissibleEstimate,
                                       .supports = kEveryFeature,
                                       .prepares = "moves",
                                       .options = "heuristic weight ties"},
                              .list_tables = list_step_tables,
                              .make_finder = make_step_finder,
                              .rating = [](const MapTables& /*map*/, const Plan& /*plan*/) { return 1; }};

}  // namespace gridlight::path
