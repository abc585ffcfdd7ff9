#include "core/puzzle/all_paths.hpp"

#include <limits>

#include "core/puzzle/arrivals.hpp"
#include "core/puzzle/exploration.hpp"
#include "core/search/best_first.hpp"

namespace gridlight::puzzle {
namespace {

struct Arrival {
  NodeId from;
  uint32_t next;
};

// A best-first search that continues past its first goal, until every state left is too expensive. For each state it
// keeps every move that reaches it at its lowest cost.
struct TiedMoves : Exploration {
  // For the search, the end is the first state that no shortest path can have.
  bool is_goal(State state) const {
    from = nodes.find(state);
    const Cost cost = nodes[from].cost;
    if (!goals.empty() && cost + estimate(state) > least) return true;
    is_at_goal = space.is_goal(state);
    if (!is_at_goal) return false;
    if (goals.empty() || cost < least) least = cost;
    is_full |= !goals.push(from);
    return false;
  }

  void successors(State state, State parent, auto visit) const {
    if (is_at_goal) return;
    Exploration::successors(state, parent, [&](State to, Cost step) {
      const Cost cost = nodes[from].cost + step;
      NodeId id = nodes.find(to);
      if (id != kNoNode && (id == from || nodes[id].cost < cost)) return;
      if (id != kNoNode && cost < nodes[id].cost) arrivals.forget(id);
      visit(to, step);
      id = nodes.find(to);
      const Arrival* latest = arrivals.latest(id);
      if (id != kNoNode && (latest == nullptr || latest->from != from)) is_full |= !arrivals.add(id, {from});
    });
  }

  mutable Arrivals<Arrival> arrivals;
  mutable Buffer<NodeId> goals;
  mutable Cost least = 0;
  mutable NodeId from = kNoNode;
  mutable bool is_at_goal = false;
  mutable bool is_full = false;
};

struct Tally {
  double paths;      // From here to a goal.
  uint32_t pending;  // The moves from here, on shortest paths, that `paths` does not have yet.
  bool is_on_path;
};

// Walks back from the goals twice: to find the states on shortest paths, and to add up their counts in order. A state
// that the second walk never finishes lies on a loop, or before one.
Task<bool> add_up(Context& context, const TiedMoves& ties, Result& result) {
  Buffer<Tally> tallies(context.memory);
  Buffer<NodeId> order(context.memory);
  if (!tallies.assign_zeros(ties.nodes.size()) || !order.reserve(ties.nodes.size())) co_return false;
  const auto mark = [&](NodeId id) {
    if (!std::exchange(tallies[id].is_on_path, true)) order.push_in_room(id);
  };
  for (const NodeId goal : ties.goals) {
    if (ties.nodes[goal].cost != ties.least) continue;
    mark(goal);
    tallies[goal].paths = 1;
  }
  const size_t goals = order.size();
  for (size_t i = 0; i < order.size(); ++i) {
    ties.arrivals.each(order[i], [&](const Arrival& move) {
      mark(move.from);
      ++tallies[move.from].pending;
    });
    if (context.spend(4)) co_await context.pause();
  }
  if (!result.on_shortest.reserve(order.size())) co_return false;
  for (size_t i = order.size(); i-- > 0;) result.on_shortest.push_in_room(ties.nodes.state(order[i]));
  order.truncate(goals);
  for (size_t i = 0; i < order.size(); ++i) {
    ties.arrivals.each(order[i], [&](const Arrival& move) {
      tallies[move.from].paths += tallies[order[i]].paths;
      if (--tallies[move.from].pending == 0) order.push_in_room(move.from);
    });
    if (context.spend(4)) co_await context.pause();
  }
  result.count = tallies[0].pending == 0 ? tallies[0].paths : std::numeric_limits<double>::infinity();
  co_return true;
}

}  // namespace

Task<bool> count_paths(Context& context, const Space& space, bool is_informed, Result& result) {
  MemoryBudget& memory = context.memory;
  const TiedMoves ties{
      {space, Nodes<>(memory), is_informed, is_informed}, Arrivals<Arrival>(memory), Buffer<NodeId>(memory)};
  BestFirst search(ties, ties.nodes, memory, Silent{});
  const Progress progress = co_await drive_rules(context, space, search, [] { return Cost{0}; });
  if (progress == Progress::OutOfMemory || ties.is_full) co_return false;
  co_return co_await add_up(context, ties, result);
}

}  // namespace gridlight::puzzle
