#include "core/judge/follower.hpp"

namespace gridlight::judge {

Follower::Follower(const StateSpace& rules, const Method& by, MemoryBudget& memory, EventListener* listener)
    : space(rules), method(by), listener_(listener), nodes_(memory), cells_(memory), queue_(memory) {
  reach({space.start(), 0}, kNoNode, 0);
}

double Follower::priority(NodeId id) {
  const Facts& known = facts(id);
  if (method.order == Order::Queue) return known.depth;
  if (method.order == Order::Stack) return -known.reached_at;
  const double priority = (method.counts_cost() ? known.cost : 0) + known.estimate;
  return method.mistake == Mistake::HighestFirst ? -priority : priority;
}

NodeId Follower::next_expected() {
  while (!queue_.empty() && is_closed(queue_.top().id)) queue_.pop();
  return queue_.empty() ? kNoNode : queue_.top().id;
}

void Follower::expand(NodeId id, int32_t step) {
  if (facts(id).was_improved) {
    facts(id).was_improved = false;
    ++frontier_size_;
    report(kImprove, id);
  }
  nodes_[id].closed = true;
  ++counts.expanded;
  --frontier_size_;
  report(kTake, id);
  if (space.is_goal(state(id))) return report(kFound, id);
  for (const StateSpace::Move& move : space.moves_from(state(id))) reach(move, id, step);
  out_of_memory |= space.ran_out_of_memory();
}

bool Follower::skips_move(State to, NodeId from) {
  if (method.mistake != Mistake::SkipsDirection && method.mistake != Mistake::RemembersOnlyCells) return false;
  const auto cell_of = [&](State state) { return space.cell_of(state, state).value_or(Point{}); };
  if (method.mistake == Mistake::SkipsDirection)
    return from != kNoNode && cell_of(to) - cell_of(state(from)) == method.skipped;
  return !cells_.find_or_add(std::bit_cast<uint64_t>(cell_of(to))).fresh && from != kNoNode;
}

void Follower::reach(const StateSpace::Move& move, NodeId from, int32_t step) {
  if (skips_move(move.to, from)) return;
  const auto [id, fresh] = nodes_.find_or_add(move.to);
  out_of_memory |= id == kNoNode;
  if (id == kNoNode) return;
  const bool is_start = from == kNoNode;
  const double length = space.length_of(move.cost);
  const double cost = is_start ? 0 : facts(from).cost + length;
  if (!fresh && !(method.relaxes && (method.counts_cost() ? is_less(cost, facts(id).cost) : !is_closed(id)))) return;

  Facts& known = facts(id);
  known.cost = cost;
  known.depth = is_start ? 0 : facts(from).depth + 1;
  known.reached_at = step;
  nodes_[id].parent = is_start ? id : from;
  if (fresh) {
    known.first_cost = cost;
    known.estimate = method.is_informed() ? space.heuristic(move.to) : 0;
    ++counts.reached;
    ++frontier_size_;
    per_depth.resize(std::max<size_t>(per_depth.size(), known.depth + 1));
    ++per_depth[known.depth];
  } else if (is_closed(id)) {
    known.was_improved = true;
    return;
  }
  // Expanding a state at the move limit is optional.
  const bool is_goal = space.is_goal(move.to) && known.depth <= space.most_moves;
  if (is_goal || known.depth < space.most_moves) {
    out_of_memory |= !queue_.push({priority(id), id});
  } else {
    met_most_moves = true;
  }
  if (is_goal && (goal_ == kNoNode || precedes(id, goal_))) goal_ = id;
  report(is_start ? kStart : fresh ? kReach : kImprove, id);
}

void Follower::report(EventType type, NodeId id) {
  ++events;
  if (listener_ == nullptr) return;
  const Event event{.type = type,
                    .node = static_cast<int32_t>(id),
                    .parent = parent(id) == id ? -1 : static_cast<int32_t>(parent(id)),
                    .cost = static_cast<float>(facts(id).cost),
                    .estimate = static_cast<float>(facts(id).estimate),
                    .waiting = frontier_size_};
  space.record(*listener_, event, state(id), state(parent(id)));
}

}  // namespace gridlight::judge
