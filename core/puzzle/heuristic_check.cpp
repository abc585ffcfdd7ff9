#include "core/puzzle/heuristic_check.hpp"

#include "core/puzzle/arrivals.hpp"
#include "core/search/best_first.hpp"
#include "core/search/dense_nodes.hpp"
#include "core/search/drive.hpp"

namespace gridlight::puzzle {
namespace {

struct Arrival {
  Cost cost;
  NodeId from;
  uint32_t next;
};

// The graph with every move reversed. Its start is a node of its own, with a free move to each goal.
struct Backwards {
  using State = NodeId;
  using Cost = puzzle::Cost;

  State start() const { return source; }
  bool is_goal(State /*node*/) const { return false; }
  Cost estimate(State /*node*/) const { return 0; }
  void successors(State node, State /*parent*/, auto visit) const {
    if (node != source) return arrivals.each(node, [&](const Arrival& move) { visit(move.from, move.cost); });
    for (const NodeId goal : goals) visit(goal, 0);
  }

  Arrivals<Arrival> arrivals;
  Buffer<NodeId> goals;
  NodeId source = 0;
};

// Each node's cost is its heuristic.
using Estimates = Nodes<>;

NodeId number_of(const Space& space, Estimates& nodes, State state) {
  const auto [id, fresh] = nodes.find_or_add(state);
  if (fresh) nodes[id].cost = space.estimate(state);
  return id;
}

// False if memory ran out.
bool expand(const Space& space, Estimates& nodes, NodeId id, Backwards& graph, HeuristicCheck& check) {
  if (space.is_goal(nodes.state(id))) return graph.goals.push(id);
  bool is_consistent = true;
  for (const Space::Move& move : space.moves_from(nodes.state(id))) {
    const NodeId to = number_of(space, nodes, move.to);
    if (to == kNoNode || !graph.arrivals.add(to, {move.cost, id})) return false;
    is_consistent &= nodes[id].cost <= move.cost + nodes[to].cost;
  }
  check.inconsistent += is_consistent ? 0 : 1;
  return !space.ran_out_of_memory();
}

}  // namespace

Task<bool> check_heuristic(Context& context, const Space& space, int64_t most_states, HeuristicCheck& check) {
  Estimates nodes(context.memory);
  Backwards graph{Arrivals<Arrival>(context.memory), Buffer<NodeId>(context.memory)};
  if (number_of(space, nodes, space.start()) == kNoNode) co_return false;
  for (NodeId id = 0; id < nodes.size() && id < most_states; check.states = ++id) {
    if (!expand(space, nodes, id, graph, check)) co_return false;
    if (spend_on_state(context)) co_await context.pause();
  }
  check.is_complete = std::cmp_equal(check.states, nodes.size());

  graph.source = nodes.size();
  DenseNodes<Cost> distances(context.memory);
  if (!distances.start_search(nodes.size() + 1)) co_return false;
  BestFirst search(graph, distances, context.memory, Silent{});
  if (co_await drive(context, search, [] {}) == Progress::OutOfMemory) co_return false;
  for (NodeId id = 0; id < nodes.size(); ++id) {
    const Cost estimate = nodes[id].cost;
    const Cost distance = distances[id].cost;
    if (!distances.contains(id) || estimate <= distance) continue;
    if (!check.overestimates.push(nodes.state(id))) co_return false;
    if (estimate - distance <= check.worst_estimate - check.worst_distance) continue;
    check.worst = nodes.state(id);
    check.worst_estimate = estimate;
    check.worst_distance = distance;
  }
  co_return !space.ran_out_of_memory();
}

}  // namespace gridlight::puzzle
