#include "core/slide/algorithms.hpp"
#include "core/slide/uninformed.hpp"

namespace gridlight::slide {

constinit const Algorithm kDfs{
    .info = {.name = "dfs",
             .help = "Follows one line of moves as far as it goes; its solution is not the shortest",
             .label = "Depth-first",
             .order = Order::Stack,
             .optimal = Optimal::Never,
             .solution = "moves"},
    .start = [](Workspace& workspace, Bound& /*bound*/) { return start_uninformed(workspace, Frontier::Stack); },
};

}  // namespace gridlight::slide
