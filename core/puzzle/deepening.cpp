// Iterative deepening and IDA*, with a transposition table.
#include "core/puzzle/search.hpp"

namespace gridlight::puzzle {
namespace {

// Each round is a depth-first search that backtracks where cost plus heuristic exceeds the round's limit. The table
// keeps it from entering a state by a more expensive path than before, or twice in a round at one cost. So a round that
// is never cut off has seen every state.
class Deepening {
 public:
  // With `counts_moves`, every move costs 1 and there is no heuristic.
  Deepening(const Space& space, Context& context, bool counts_moves)
      : nodes(context.memory),
        space_(space),
        stack_(context.memory),
        listener_(context.listener),
        counts_moves_(counts_moves),
        next_limit_(estimate(space.start())) {}

  Progress advance(int expansions) {
    while (expansions > 0) {
      if (stack_.empty() && next_limit_ == kNever) return Progress::Exhausted;
      if (stack_.empty() && !begin_round()) return Progress::OutOfMemory;
      const NodeId id = stack_.pop();
      if (std::exchange(nodes[id].closed, true)) continue;  // A stale entry.
      --expansions;
      --frontier_size_;
      ++counts.expanded;
      report(kTake, current = id);
      const State state = nodes.state(id);
      if (space_.is_goal(state)) {
        report(kFound, id);
        return Progress::Found;
      }
      const Cost cost = nodes[id].cost.so_far;
      const auto moves = space_.moves_from(state);
      // Last first, so that the first move comes off the stack first.
      for (size_t i = moves.size(); i-- > 0;) {
        if (!enter(moves[i].to, cost + (counts_moves_ ? kOneMove : moves[i].cost), id)) return Progress::OutOfMemory;
      }
    }
    return Progress::Running;
  }

  struct Visit {
    Cost so_far;
    uint32_t round;
  };

  Nodes<Visit> nodes;
  SearchCounts counts;
  NodeId current = kNoNode;

 private:
  static constexpr Cost kNever = UINT64_MAX;
  static constexpr auto kOneMove = static_cast<Cost>(Space::kUnit);

  Cost estimate(State state) const { return counts_moves_ ? 0 : space_.estimate(state); }

  bool begin_round() {
    limit_ = std::exchange(next_limit_, kNever);
    ++round_;
    MaybeTracer{listener_}.record({.type = kLayer, .cost = space_.shown(limit_), .detail = static_cast<int>(round_)});
    return put(space_.start(), 0, kNoNode);
  }

  // False if memory ran out.
  bool enter(State state, Cost cost, NodeId parent) {
    if (const NodeId known = nodes.find(state); known != kNoNode) {
      const Visit& visit = nodes[known].cost;
      if (visit.so_far < cost || (visit.so_far == cost && visit.round == round_)) return true;
    }
    const Cost total = cost + estimate(state);
    if (total <= limit_) return put(state, cost, parent);
    next_limit_ = std::min(next_limit_, total);
    return true;
  }

  bool put(State state, Cost cost, NodeId parent) {
    const auto [id, fresh] = nodes.find_or_add(state);
    if (id == kNoNode || !stack_.push(id)) return false;
    const bool is_again = !fresh && nodes[id].cost.round == round_;
    frontier_size_ += is_again && !nodes[id].closed ? 0 : 1;
    counts.reached += fresh ? 1 : 0;
    nodes[id] = {{cost, round_}, parent == kNoNode ? id : parent, false};
    report(parent == kNoNode ? kStart : is_again ? kImprove : kReach, id);
    return true;
  }

  void report(EventType type, NodeId id) {
    if (listener_ == nullptr) return;
    const auto& node = nodes[id];
    Event event = event_of(type, id, {node.cost.so_far, node.parent, node.closed}, space_, {.reached = frontier_size_});
    event.estimate = space_.shown(estimate(nodes.state(id)));
    space_.trace(Tracer{listener_}, event, nodes.state(id));
  }

  const Space& space_;
  Buffer<NodeId> stack_;
  EventListener* listener_;
  bool counts_moves_;
  Cost limit_ = 0;
  Cost next_limit_;
  uint32_t round_ = 0;
  int32_t frontier_size_ = 0;
};

template <bool kCountsMoves>
Task<Progress> deepen(Context& context, const Space& space, Result& result) {
  Deepening search(space, context, kCountsMoves);
  const auto update = [&] {
    result.stats = search.counts;
    result.latest = search.nodes.state(search.current);
    return search.nodes[search.current].cost.so_far;
  };
  const Progress progress = co_await drive_rules(context, space, search, update);
  const bool lacks_memory = progress == Progress::Found && !keep_path(search.nodes, search.current, result.path);
  co_return lacks_memory ? Progress::OutOfMemory : progress;
}

}  // namespace

constinit const Algorithm kIddfs{{.name = "iddfs",
                                  .help = "Repeats depth-first search with a depth limit that rises by one",
                                  .label = "Iterative deepening",
                                  .order = Order::Stack,
                                  .optimal = Optimal::WithEqualSteps,
                                  .steps = "rounds"},
                                 deepen<true>};

constinit const Algorithm kIdaStar{{.name = "idastar",
                                    .help = "Repeats depth-first search with a rising limit on cost plus heuristic",
                                    .label = "IDA*",
                                    .order = Order::Stack,
                                    .optimal = Optimal::WithAdmissibleEstimate,
                                    .steps = "rounds"},
                                   deepen<false>};

}  // namespace gridlight::puzzle
