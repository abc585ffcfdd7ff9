#include "core/path/search/step_problem.hpp"

namespace gridlight::path {

extern const Algorithm kDijkstra{.info = {.name = "dijkstra",
                                          .help = "Expands the cell with the lowest cost so far",
                                          .label = "Dijkstra",
                                          .order = Order::Cost,
                                          .optimal = Optimal::Always,
                                          .supports = kEveryFeature,
                                          .prepares = "moves",
                                          .options = "ties"},
                                 .list_tables = list_step_tables,
                                 .make_finder = make_step_finder,
                                 .estimate = Heuristic::None};

}  // namespace gridlight::path
