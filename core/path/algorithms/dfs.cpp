#include "core/path/search/step_problem.hpp"

namespace gridlight::path {

extern const Algorithm kDfs{.info = {.name = "dfs",
                                     .help = "Expands the newest cell first, and finds a path that is seldom short",
                                     .label = "Depth-first",
                                     .order = Order::Stack,
                                     .optimal = Optimal::Never,
                                     .supports = kEveryFeature,
                                     .prepares = "moves"},
                            .list_tables = list_step_tables,
                            .make_finder = make_uninformed_finder,
                            .estimate = Heuristic::None};

}  // namespace gridlight::path
