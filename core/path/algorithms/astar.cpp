#include "core/path/algorithms.hpp"
#include "core/path/general_finder.hpp"

namespace gridlight::path {

const Algorithm kAstar{.info = {.name = "astar",
                                .help = "Takes the cell with the lowest cost so far plus estimate",
                                .label = "A*",
                                .order = Order::CostPlusEstimate,
                                .optimal = Optimal::WithAdmissibleEstimate,
                                .supports = kEveryFeature,
                                .prepares = kMoves,
                                .options = "heuristic weight ties"},
                       .make_finder = make_stepping_finder,
                       .rating = [](const PreparedMap& /*map*/, const Plan& /*plan*/) { return 1; }};

}  // namespace gridlight::path
