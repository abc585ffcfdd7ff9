#include "core/path/algorithms.hpp"
#include "core/path/general_finder.hpp"

namespace gridlight::path {

const Algorithm kDfs{.info = {.name = "dfs",
                              .help = "Follows the newest cell first: some path, seldom a short one",
                              .label = "Depth-first",
                              .order = Order::Stack,
                              .optimal = Optimal::Never,
                              .supports = kEveryFeature,
                              .prepares = kMoves},
                     .make_finder = make_uninformed_finder,
                     .estimate = Heuristic::None};

}  // namespace gridlight::path
