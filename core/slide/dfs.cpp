#include "core/slide/algorithms.hpp"
#include "core/slide/uninformed.hpp"

namespace gridlight::slide {

constinit const Algorithm kDfs{
    .info = {.name = "dfs",
             .help = "Expands the newest position first; its solution may not be the shortest",
             .label = "Depth-first search",
             .order = Order::Stack,
             .optimal = Optimal::Never,
             .solution = "moves"},
    .start = [](Workspace& workspace, Bound& /*bound*/) { return start_uninformed(workspace, Frontier::Stack); },
};

}  // namespace gridlight::slide
