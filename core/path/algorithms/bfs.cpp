#include "core/path/search/step_problem.hpp"

namespace gridlight::path {

extern const Algorithm kBfs{
    .info = {.name = "bfs",
             .help = "Expands cells in the order reached, and finds the fewest steps, not the lowest cost",
             .label = "Breadth-first",
             .order = Order::Queue,
             .optimal = Optimal::WithEqualSteps,
             .supports = kEveryFeature,
             .prepares = "moves"},
    .list_tables = list_step_tables,
    .make_finder = make_uninformed_finder,
    .estimate = Heuristic::None};

}  // namespace gridlight::path
