#include "core/path/hierarchies/upward_search.hpp"

#include "core/path/hierarchies/events.hpp"

namespace gridlight::path {

bool UpwardSearch::begin(const ContractionHierarchy& hierarchy, EventListener* listener) {
  hierarchy_ = &hierarchy;
  listener_ = listener;
  for (const Node node : reached_) {
    labels_[node].cost = kUnreached;
    frontier_[node / 64] = summary_[node / 4096] = 0;
  }
  reached_.clear();
  for (auto& arrivals : arrivals_) arrivals.clear();
  counts = {};
  summary_place_ = 0;
  best_ = kUnreached;
  const size_t nodes = 2 * hierarchy.states.size();
  return labels_.size() >= nodes ||
         (frontier_.assign_zeros(nodes / 64 + 1) && summary_.assign_zeros(nodes / 4096 + 1) &&
          reached_.reserve(nodes) && labels_.assign(nodes, {}));
}

[[gnu::always_inline]] inline void UpwardSearch::add_to_frontier(Node node) {
  frontier_[node / 64] |= uint64_t{1} << node % 64;
  summary_[node / 4096] |= uint64_t{1} << node / 64 % 64;
}

void UpwardSearch::add_start(State state, bool is_goal) {
  const Node node = 2 * hierarchy_->ranks[state] + (is_goal ? 1 : 0);
  if (labels_[node].cost == 0) return;
  labels_[node] = {0, node};
  reached_.push_in_room(node);
  add_to_frontier(node);
  ++counts.reached;
  if (is_heard(listener_)) listener_->record(event_at(kStart, node));
}

Event UpwardSearch::event_at(int32_t type, Node node) const {
  const auto number_of = [&](Node each) {
    return static_cast<int32_t>(hierarchy_->states[each / 2] + each % 2 * hierarchy_->ranks.size());
  };
  const Label& label = labels_[node];
  return {.type = type,
          .node = number_of(node),
          .parent = label.parent == node ? -1 : number_of(label.parent),
          .cell = static_cast<int32_t>(hierarchy_->cell_at(node / 2)),
          .cost = static_cast<float>(as_double(label.cost) / kDecimalUnit),
          .waiting = static_cast<int32_t>(counts.reached - counts.expanded),
          .detail = static_cast<int32_t>(node % 2)};
}

// Stall on demand: if the node is cheaper to reach from above, no shortest path climbs through it.
[[gnu::always_inline]] inline bool UpwardSearch::is_stalled(Node node, Cost cost) const {
#pragma clang loop unroll(disable) vectorize(disable)
  for (const auto& arc : hierarchy_->arcs_from(node ^ 1)) {
    if (labels_[arc.head ^ 1].cost + arc.cost < cost) return true;
  }
  return false;
}

Event UpwardSearch::event_at_meeting(int32_t type) const {
  Event event = event_at(type, meeting_[0]);
  event.cost = static_cast<float>(as_double(best_) / kDecimalUnit);
  return event;
}

void UpwardSearch::meet(Node node, Node other, Cost cost) {
  best_ = cost;
  meeting_[node % 2] = node;
  meeting_[other % 2] = other;
  if (is_heard(listener_)) listener_->record(event_at_meeting(kMeet));
}

// The table joins the node to each at which the other search has arrived in the core.
[[gnu::always_inline]] inline void UpwardSearch::cross_core(Node node, Cost cost) {
  const uint32_t side = node % 2;
  for (const Arrival other : arrivals_[1 - side]) {
    const Cost across =
        side == 0 ? hierarchy_->core_cost(node / 2, other.rank) : hierarchy_->core_cost(other.rank, node / 2);
    if (cost + across + other.cost < best_) meet(node, 2 * other.rank + 1 - side, cost + across + other.cost);
  }
  arrivals_[side].push_back({cost, node / 2});
}

template <bool kIsHeard>
Progress UpwardSearch::sweep(int limit) {
  Label* const labels = labels_.data();
  Node* const reached = reached_.data();
  for (; limit > 0; --limit) {
    while (summary_[summary_place_] == 0) {
      if (++summary_place_ == summary_.size()) return best_ == kUnreached ? Progress::Exhausted : Progress::Found;
    }
    const size_t word = summary_place_ * 64 + std::countr_zero(summary_[summary_place_]);
    const Node node = word * 64 + std::countr_zero(frontier_[word]);
    frontier_[word] &= frontier_[word] - 1;
    summary_[summary_place_] ^= uint64_t{frontier_[word] == 0} << word % 64;
    ++counts.expanded;
    if constexpr (kIsHeard) listener_->record(event_at(kTake, node));

    const Cost cost = labels[node].cost;
    if (cost + labels[node ^ 1].cost < best_) meet(node, node ^ 1, cost + labels[node ^ 1].cost);
    if (cost >= best_ || is_stalled(node, cost)) continue;
    if (node / 2 >= hierarchy_->core_rank) {
      cross_core(node, cost);
      continue;
    }

    // Whether an arc improves its head is a coin toss, so nothing here branches on it.
    const size_t known = reached_.size();
    size_t count = known;
#pragma clang loop unroll(disable)
    for (const auto& arc : hierarchy_->arcs_from(node)) {
      const Cost old = labels[arc.head].cost;
      const auto improves = static_cast<Node>(static_cast<int64_t>(cost + arc.cost - old) >> 63);
      labels[arc.head & improves] = {cost + arc.cost, node, arc.chain};
      reached[count] = arc.head;
      count += old >> 62;
      if constexpr (kIsHeard) {
        counts.reached = static_cast<int64_t>(count);
        if (improves != 0) listener_->record(event_at(old == kUnreached ? kReach : kImprove, arc.head));
      }
    }
#pragma clang loop unroll(disable)
    for (size_t i = known; i < count; ++i) add_to_frontier(reached[i]);
    reached_.truncate(count);
    counts.reached = static_cast<int64_t>(count);
  }
  return Progress::Running;
}

Progress UpwardSearch::advance(Context& context) {
  for (;;) {
    const Progress progress = is_heard(listener_) ? sweep<true>(kStretch) : sweep<false>(kStretch);
    if (progress != Progress::Running || context.spend(int64_t{2} * kStretch)) return progress;
  }
}

// The lower end climbs by whichever arc the table shows to lie on a shortest path, until the two ends are one.
void UpwardSearch::add_core_chains() {
  const auto cost_between = [&](std::array<Node, 2> ends) { return hierarchy_->core_cost(ends[0] / 2, ends[1] / 2); };
  size_t place = pending_.size();
  for (std::array<Node, 2> ends = meeting_; ends[0] / 2 != ends[1] / 2;) {
    const int side = ends[0] < ends[1] ? 0 : 1;
    const Cost cost = cost_between(ends);
    for (const auto& arc : hierarchy_->arcs_from(ends[side])) {
      ends[side] = arc.head;
      if (arc.cost + cost_between(ends) != cost) continue;
      pending_.insert(pending_.begin() + static_cast<ptrdiff_t>(place), arc.chain);
      place += 1 - side;
      break;
    }
  }
}

void UpwardSearch::unpack(std::vector<State>& states) {
  Node node = meeting_[0];
  for (; labels_[node].parent != node; node = labels_[node].parent) pending_.push_back(labels_[node].chain);
  std::ranges::reverse(pending_);
  const State start = hierarchy_->states[node / 2];
  add_core_chains();
  for (node = meeting_[1]; labels_[node].parent != node; node = labels_[node].parent) {
    pending_.push_back(labels_[node].chain);
  }
  const uint32_t* const chains = hierarchy_->chains.data();
  while (!pending_.empty()) {
    const Chain chain = pending_.back();
    pending_.pop_back();
    if (chain >= kOneStep) {
      states.push_back(chain - kOneStep);
    } else if (const uint32_t count = chains[chain] & ContractionHierarchy::kLongestFlatChain; count != 0) {
      states.insert(states.end(), chains + chain + 1, chains + chain + 1 + count);
    } else {
      pending_.push_back(chains[chain + 2]);
      pending_.push_back(chains[chain + 1]);
    }
  }
  states.push_back(start);
}

}  // namespace gridlight::path
