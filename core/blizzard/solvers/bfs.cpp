#include "core/blizzard/solvers/state_search.hpp"
#include "core/search/uninformed.hpp"

namespace gridlight::blizzard {
namespace {

std::unique_ptr<AnySearch> make_search(Context& context, const ValleyProblem& problem, Nodes& nodes) {
  return context.with_tracing([&]<class Listener>(Listener listener) -> std::unique_ptr<AnySearch> {
    return std::make_unique<AnySearchOf<Uninformed<ValleyProblem, Nodes, Listener>>>(problem, nodes, context.memory,
                                                                                     listener, Frontier::Queue);
  });
}

Task<Progress> start(Context& context, Search& search) { return search_states(context, search, make_search); }

}  // namespace

constinit const Algorithm kBfs{{.name = "bfs",
                                .help = "Expands one state at a time, earliest minute first",
                                .label = "Breadth-first search",
                                .order = Order::Queue,
                                .steps = "frontier",
                                .solution = "route"},
                               start};

}  // namespace gridlight::blizzard
