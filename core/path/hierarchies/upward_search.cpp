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
  accesses_.reset();
  has_begun_ = false;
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
  if (accesses_) {
    event.cell = static_cast<int32_t>(hierarchy_->cell_at(hierarchy_->core.node_of((*accesses_)[0], 0) / 2));
  }
  event.cost = static_cast<float>(as_double(best_) / kDecimalUnit);
  return event;
}

void UpwardSearch::meet(Node node, Cost cost) {
  best_ = cost;
  meeting_ = {node & ~1U, node | 1};
  accesses_.reset();
  if (is_heard(listener_)) listener_->record(event_at_meeting(kMeet));
}

[[gnu::cold]] void UpwardSearch::report_accesses(Node node) const {
  std::vector<int32_t> cells;
  for (const auto access : hierarchy_->core.accesses_of(node)) {
    cells.push_back(static_cast<int32_t>(hierarchy_->cell_at(hierarchy_->core.node_of(access, node) / 2)));
  }
  listener_->record({.type = kAccesses,
                     .cell = static_cast<int32_t>(hierarchy_->cell_at(node / 2)),
                     .detail = static_cast<int32_t>(node % 2)},
                    cells);
}

// Finds the cheapest path through the core. False if the searches cannot meet below it, so there is no other.
bool UpwardSearch::cross_core() {
  const TransitNodes& core = hierarchy_->core;
  if (core.is_empty()) return true;
  const Node start = reached_[0];
  const Box near_start = core.area_of(start);
  bool may_meet = false;
  for (const Node goal : std::span(reached_).subspan(1)) {
    const Box near_goal = core.area_of(goal);
    may_meet |= near_goal.left <= near_start.right && near_start.left <= near_goal.right &&
                near_goal.top <= near_start.bottom && near_start.top <= near_goal.bottom;
    for (const auto in : core.accesses_of(start)) {
      const Cost* const across = core.costs_from(in.place);
      for (const auto out : core.accesses_of(goal)) {
        if (in.cost + across[out.place] + out.cost >= best_) continue;
        best_ = in.cost + across[out.place] + out.cost;
        meeting_ = {start, goal};
        accesses_ = {in, out};
      }
    }
  }
  if (!is_heard(listener_)) return may_meet;
  for (const Node node : reached_) report_accesses(node);
  if (accesses_) listener_->record(event_at_meeting(kMeet));
  return may_meet;
}

template <bool kIsHeard>
Progress UpwardSearch::sweep(int limit) {
  Label* const labels = labels_.data();
  Node* const reached = reached_.data();
  const Node core = hierarchy_->core.first_node();
  for (; limit > 0; --limit) {
    while (summary_[summary_place_] == 0) {
      if (++summary_place_ == summary_.size()) return Progress::Exhausted;
    }
    const size_t word = summary_place_ * 64 + std::countr_zero(summary_[summary_place_]);
    const Node node = word * 64 + std::countr_zero(frontier_[word]);
    if (node >= core) return Progress::Exhausted;
    frontier_[word] &= frontier_[word] - 1;
    summary_[summary_place_] ^= uint64_t{frontier_[word] == 0} << word % 64;
    ++counts.expanded;
    if constexpr (kIsHeard) listener_->record(event_at(kTake, node));

    const Cost cost = labels[node].cost;
    if (cost + labels[node ^ 1].cost < best_) meet(node, cost + labels[node ^ 1].cost);
    if (cost >= best_ || is_stalled(node, cost)) continue;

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
  if (std::exchange(has_begun_, true) || cross_core()) {
    while ((is_heard(listener_) ? sweep<true>(kStretch) : sweep<false>(kStretch)) == Progress::Running) {
      if (context.spend(int64_t{2} * kStretch)) return Progress::Running;
    }
  }
  return best_ == kUnreached ? Progress::Exhausted : Progress::Found;
}

void UpwardSearch::unpack(std::vector<State>& states) {
  Node node = meeting_[0];
  for (; labels_[node].parent != node; node = labels_[node].parent) pending_.push_back(labels_[node].chain);
  std::ranges::reverse(pending_);
  const State start = hierarchy_->states[node / 2];
  if (accesses_) hierarchy_->core.add_chains(meeting_, *accesses_, pending_);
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
