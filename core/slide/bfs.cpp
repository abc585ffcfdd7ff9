#include "core/slide/algorithms.hpp"
#include "core/slide/uninformed.hpp"

namespace gridlight::slide {

constinit const Algorithm kBfs{
    .info = {.name = "bfs",
             .help = "Expands every position one move away, then two, and so on",
             .label = "Breadth-first search",
             .order = Order::Queue,
             .solution = "moves"},
    .start = [](Workspace& workspace, Bound& /*bound*/) { return start_uninformed(workspace, Frontier::Queue); },
};

}  // namespace gridlight::slide
