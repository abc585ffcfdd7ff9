#include "core/path/algorithms.hpp"
#include "core/path/general_finder.hpp"

namespace gridlight::path {

const Algorithm kDijkstra{.info = {.name = "dijkstra",
                                   .help = "Takes the cell with the lowest cost so far",
                                   .label = "Dijkstra",
                                   .order = Order::Cost,
                                   .optimal = Optimal::Always,
                                   .supports = kEveryFeature,
                                   .prepares = kMoves,
                                   .options = "ties"},
                          .make_finder = make_stepping_finder,
                          .estimate = Heuristic::None};

}  // namespace gridlight::path
