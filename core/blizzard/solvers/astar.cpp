#include "core/blizzard/solvers/state_search.hpp"
#include "core/search/best_first.hpp"

namespace gridlight::blizzard {
namespace {

std::unique_ptr<AnySearch> make_search(Context& context, const ValleyProblem& problem, Nodes& nodes) {
  return context.with_tracing([&]<class Listener>(Listener listener) -> std::unique_ptr<AnySearch> {
    return std::make_unique<AnySearchOf<BestFirst<ValleyProblem, Nodes, Listener>>>(problem, nodes, context.memory,
                                                                                    listener);
  });
}

Task<Progress> start(Context& context, Search& search) { return search_states(context, search, make_search); }

}  // namespace

constinit const Algorithm kAStar{{.name = "astar",
                                  .help = "Expands the state with the lowest minute plus distance to the goal",
                                  .label = "A*",
                                  .order = Order::CostPlusEstimate,
                                  .steps = "frontier",
                                  .solution = "route"},
                                 start};

}  // namespace gridlight::blizzard
