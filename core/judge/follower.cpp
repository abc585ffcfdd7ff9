#include "core/judge/follower.hpp"

namespace gridlight::judge {

Follower::Follower(StateSpace& space, Order by, MemoryBudget& memory, EventListener* listener)
    : order(by), space_(space), listener_(listener), nodes_(memory), queue_(memory) {
  reach({space.start(), 0}, kNoNode, 0);
}

double Follower::priority_at(NodeId id, double cost) {
  if (order == Order::Queue) return facts(id).depth;
  return (order == Order::Estimate ? 0 : cost) + facts(id).estimate;
}

NodeId Follower::due() {
  while (!queue_.empty() && is_closed(queue_.top().id)) queue_.pop();
  return queue_.empty() ? kNoNode : queue_.top().id;
}

void Follower::expand(NodeId id, int32_t step) {
  if (facts(id).bettered) {
    facts(id).bettered = false;
    ++waiting_;
    report(kImprove, id);
  }
  nodes_[id].closed = true;
  ++counts.expanded;
  --waiting_;
  report(kTake, id);
  if (space_.is_goal(state(id))) return report(kFound, id);
  for (const StateSpace::Move& move : space_.moves_from(state(id))) reach(move, id, step);
  out_of_memory |= space_.ran_out_of_memory();
}

void Follower::reach(const StateSpace::Move& move, NodeId from, int32_t step) {
  const auto [id, fresh] = nodes_.find_or_add(move.to);
  out_of_memory |= id == kNoNode;
  if (id == kNoNode) return;
  const bool is_start = from == kNoNode;
  const double length = space_.length_of(move.cost);
  const double cost = is_start ? 0 : facts(from).cost + length;
  const bool counts_cost = order == Order::Cost || order == Order::CostPlusEstimate;
  if (!fresh && !(counts_cost && is_less(cost, facts(id).cost))) return;

  Facts& known = facts(id);
  known.cost = cost;
  known.last_move = length;
  known.depth = is_start ? 0 : facts(from).depth + 1;
  known.reached_at = step;
  nodes_[id].parent = is_start ? id : from;
  if (fresh) {
    known.first_cost = cost;
    known.estimate = order == Order::Queue || order == Order::Cost ? 0 : space_.heuristic(move.to);
    ++counts.reached;
    ++waiting_;
    per_depth.resize(std::max<size_t>(per_depth.size(), known.depth + 1));
    ++per_depth[known.depth];
  } else if (is_closed(id)) {
    known.bettered = true;
    return;
  }
  out_of_memory |= !queue_.push({priority(id), id});
  if (space_.is_goal(move.to) && (goal_ == kNoNode || precedes(id, goal_))) goal_ = id;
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
                    .waiting = waiting_};
  space_.record(*listener_, event, state(id), state(parent(id)));
}

}  // namespace gridlight::judge
