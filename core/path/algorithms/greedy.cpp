#include "core/path/algorithms.hpp"
#include "core/path/general_finder.hpp"

namespace gridlight::path {
namespace {

std::unique_ptr<Finder> make_finder(Context& context, PreparedMap& map, const Plan& plan) {
  return make_best_first_finder(context, map, plan, make_steps(context, map, plan));
}

}  // namespace

const Algorithm kGreedy{.info = {.name = "greedy",
                                 .help = "Takes the cell that looks nearest the goal",
                                 .label = "Greedy",
                                 .order = Order::Estimate,
                                 .optimal = Optimal::Never,
                                 .supports = kEveryFeature,
                                 .prepares = kMoves,
                                 .options = "heuristic ties"},
                        .make_finder = make_finder};

}  // namespace gridlight::path
