#include "core/path/algorithms/deepening/deepening_finder.hpp"

namespace gridlight::path {
namespace {

template <Rounds kRounds>
std::unique_ptr<Finder> make_finder(const SearchSetup& setup) {
  return make_deepening_finder(setup, kRounds);
}

}  // namespace

extern const Algorithm kDepthLimited{.info = {.name = "dls",
                                              .help = "Depth first, but no deeper than the depth limit",
                                              .label = "Depth-limited",
                                              .optimal = Optimal::Never,
                                              .supports = kEveryFeature,
                                              .prepares = "moves",
                                              .options = "depthLimit",
                                              .steps = "depth-rounds"},
                                     .list_tables = list_step_tables,
                                     .make_finder = make_finder<Rounds::One>,
                                     .estimate = Heuristic::None,
                                     .needs_reachable_goal = true};

extern const Algorithm kIddfs{.info = {.name = "iddfs",
                                       .help = "Depth first, in rounds, each one step deeper: the fewest steps",
                                       .label = "Iterative deepening",
                                       .optimal = Optimal::WithEqualSteps,
                                       .supports = kEveryFeature,
                                       .prepares = "moves",
                                       .options = "depthLimit",
                                       .steps = "depth-rounds"},
                              .list_tables = list_step_tables,
                              .make_finder = make_finder<Rounds::ByDepth>,
                              .estimate = Heuristic::None,
                              .needs_reachable_goal = true};

extern const Algorithm kIdastar{
    .info = {.name = "idastar",
             .help = "Depth first, in rounds, each with a higher bound on cost plus heuristic",
             .label = "IDA*",
             .optimal = Optimal::WithAdmissibleEstimate,
             .supports = kEveryFeature,
             .prepares = "moves",
             .options = "heuristic weight",
             .steps = "rounds"},
    .list_tables = list_step_tables,
    .make_finder = make_finder<Rounds::ByCost>,
    .needs_reachable_goal = true};

}  // namespace gridlight::path
