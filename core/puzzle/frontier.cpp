// The searches that keep a frontier: the shared ones, on a user's rules.
#include "core/puzzle/exploration.hpp"
#include "core/puzzle/run_queue.hpp"
#include "core/search/best_first.hpp"
#include "core/search/uninformed.hpp"

namespace gridlight::puzzle {
namespace {

template <template <class, class, class> class Search, class Listener, class Ordering>
Task<Progress> explore(Context& context, Exploration exploration, Listener listener, Ordering ordering,
                       Result& result) {
  auto& nodes = exploration.nodes;
  Search<Exploration, Nodes<>, Listener> search(exploration, nodes, context.memory, listener, ordering);
  const auto update = [&] {
    result.stats = search.counts();
    result.latest = nodes.state(search.current());
    return nodes[search.current()].cost;
  };
  const Progress progress = co_await drive_rules(context, exploration.space, search, update);
  result.stats = search.counts();
  if (progress == Progress::Found && !keep_path(nodes, search.current(), result.path)) co_return Progress::OutOfMemory;
  co_return progress;
}

template <class Problem, class Store, class Listener>
using CheapestFirst = BestFirst<Problem, Store, Listener, RunQueue>;

template <class Problem, class Store, class Listener>
using Informed = BestFirst<Problem, Store, Listener>;

template <template <class, class, class> class Search, class Ordering>
Task<Progress> start(Context& context, Exploration exploration, Ordering ordering, Result& result) {
  return context.with_tracing(
      [&](auto listener) { return explore<Search>(context, std::move(exploration), listener, ordering, result); });
}

template <Frontier kFrontier>
Task<Progress> start_uninformed(Context& context, const Space& space, Result& result) {
  return start<Uninformed>(context, {space, Nodes<>(context.memory)}, kFrontier, result);
}

template <Order kOrder>
Task<Progress> start_best_first(Context& context, const Space& space, Result& result) {
  constexpr bool kCountsCost = kOrder != Order::Estimate;
  if (kOrder == Order::Cost || !space.has_heuristic())
    return start<CheapestFirst>(context, {space, Nodes<>(context.memory)}, Priority{kCountsCost, Ties::FirstIn},
                                result);
  return start<Informed>(context, {space, Nodes<>(context.memory), true, kCountsCost}, Priority{kCountsCost}, result);
}

}  // namespace

constinit const Algorithm kBfs{{.name = "bfs",
                                .help = "Expands every state one move away, then two, and so on",
                                .label = "Breadth-first search",
                                .order = Order::Queue,
                                .optimal = Optimal::WithEqualSteps},
                               start_uninformed<Frontier::Queue>};

constinit const Algorithm kDfs{{.name = "dfs",
                                .help = "Expands the newest state first; its path may not be the shortest",
                                .label = "Depth-first search",
                                .order = Order::Stack,
                                .optimal = Optimal::Never},
                               start_uninformed<Frontier::Stack>};

constinit const Algorithm kDijkstra{{.name = "dijkstra",
                                     .help = "Expands the state with the lowest cost so far",
                                     .label = "Dijkstra's algorithm",
                                     .order = Order::Cost},
                                    start_best_first<Order::Cost>};

constinit const Algorithm kGreedy{{.name = "greedy",
                                   .help = "Expands the state with the lowest heuristic, ignoring the cost so far",
                                   .label = "Greedy best-first",
                                   .order = Order::Estimate,
                                   .optimal = Optimal::Never},
                                  start_best_first<Order::Estimate>};

constinit const Algorithm kAstar{{.name = "astar",
                                  .help = "Expands the state with the lowest cost so far plus heuristic",
                                  .label = "A*",
                                  .order = Order::CostPlusEstimate,
                                  .optimal = Optimal::WithAdmissibleEstimate},
                                 start_best_first<Order::CostPlusEstimate>};

}  // namespace gridlight::puzzle
