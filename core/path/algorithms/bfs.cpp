#include "core/path/algorithms.hpp"
#include "core/path/general_finder.hpp"

namespace gridlight::path {

const Algorithm kBfs{.info = {.name = "bfs",
                              .help = "Spreads a step at a time: the fewest steps, not the least cost",
                              .label = "Breadth-first",
                              .order = Order::Queue,
                              .optimal = Optimal::WithEqualSteps,
                              .supports = kEveryFeature,
                              .prepares = kMoves},
                     .make_finder = make_uninformed_finder,
                     .estimate = Heuristic::None};

}  // namespace gridlight::path
