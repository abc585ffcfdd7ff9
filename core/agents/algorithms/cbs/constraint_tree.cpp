#include "core/agents/algorithms/cbs/constraint_tree.hpp"

namespace gridlight::agents {

ConstraintTree::ConstraintTree(Context& context, Instance& instance)
    : context_(context),
      instance_(instance),
      meter_(instance.meter),
      size_(instance.size()),
      low_level_(instance),
      nodes_(meter_.memory),
      paths_(meter_.memory),
      words_(meter_.memory),
      conflicts_(meter_.memory),
      frontier_(meter_.memory) {}

void ConstraintTree::select(int32_t agent, const Node& node) {
  low_level_.select(agent);
  for (const Node* at = &node; at->parent >= 0; at = &nodes_[at->parent], ++meter_.work)
    low_level_.obey(at->constraint);
}

Task<bool> ConstraintTree::replan(Draft& draft, int32_t agent) {
  select(agent, draft.node);
  const auto first = static_cast<uint32_t>(words_.size());
  if (!co_await low_level_.plan(context_, words_)) co_return false;
  const Range path{first, static_cast<uint32_t>(words_.size() - first)};
  draft.node.cost += static_cast<int32_t>(path.size) - static_cast<int32_t>(draft.paths[agent].size);
  draft.paths[agent] = path;
  draft.replanned.push_back(agent);
  co_return true;
}

// The draft comes with its parent's conflicts, and keeps those between agents that were not replanned.
Task<bool> ConstraintTree::find_conflicts(Draft& draft) {
  Node& node = draft.node;
  const auto first = static_cast<uint32_t>(conflicts_.size());
  const auto is_replanned = [&](int32_t agent) { return std::ranges::binary_search(draft.replanned, agent); };
  if (!meter_.got(conflicts_.make_room(node.conflicts.size))) co_return false;
  for (const Conflict& conflict : conflicts_of(node)) {
    if (!is_replanned(conflict.first) && !is_replanned(conflict.second)) conflicts_.push_in_room(conflict);
  }
  for (const int32_t agent : draft.replanned) {
    const MarkedPath path = path_in(draft.paths[agent]);
    for (int32_t other = 0; other < size_; ++other) {
      if (other <= agent && is_replanned(other)) continue;
      const auto conflict = worst_conflict(agent, path, other, path_in(draft.paths[other]));
      if (conflict && !meter_.got(conflicts_.push(*conflict))) co_return false;
    }
    meter_.work += int64_t{size_} * (path.cost() / 32 + 1);
    if (meter_.must_pause(context_)) co_await context_.pause();
  }
  node.conflicts = {first, static_cast<uint32_t>(conflicts_.size() - first)};
  node.bound = std::max(node.bound, node.cost + least_added_cost(conflicts_of(node)));
  co_return true;
}

void ConstraintTree::add(const Draft& draft) {
  const auto index = static_cast<int32_t>(nodes_.size());
  const Node& node = draft.node;
  if (!meter_.got(paths_.make_room(size_) && nodes_.push(node) &&
                  frontier_.push({node.bound, node.conflicts.size, index}))) {
    return;
  }
  for (const Range path : draft.paths) paths_.push_in_room(path);
  record(index == 0 ? kStart : kReach, index, draft);
}

Task<Progress> ConstraintTree::plant() {
  if (!low_level_.prepare()) co_return Progress::OutOfMemory;
  Draft& root = drafts_[0];
  root.paths.assign(size_, {0, 1});
  for (int32_t agent = 0; agent < size_; ++agent) {
    if (!co_await replan(root, agent)) co_return meter_.out_of_memory ? Progress::OutOfMemory : Progress::Exhausted;
    low_level_.add_traffic(agent, path_in(root.paths[agent]));
  }
  if (co_await find_conflicts(root)) add(root);
  co_return meter_.out_of_memory ? Progress::OutOfMemory : Progress::Running;
}

// False if some agent has no path under the constraint.
Task<bool> ConstraintTree::branch(int32_t parent, Constraint constraint, Draft& draft) {
  draft.node = nodes_[parent];
  draft.node.parent = parent;
  draft.node.constraint = constraint;
  draft.paths.assign(paths_of(parent).begin(), paths_of(parent).end());
  draft.replanned.clear();
  for (int32_t agent = 0; agent < size_; ++agent) {
    const bool violates = constraint.type != ConstraintType::FinishBy
                              ? agent == constraint.agent
                              : agent != constraint.agent &&
                                    path_in(draft.paths[agent]).visits(constraint.cell, constraint.begin, kForever);
    if (violates && !co_await replan(draft, agent)) co_return false;
  }
  co_return co_await find_conflicts(draft);
}

// Corridor reasoning (Li and others, 2021). Of two agents that cross a corridor in opposite directions, one must wait
// until the other is through, or go another way. One constraint says so, where plain ones would delay it a step at a
// time.
Task<bool> ConstraintTree::widen_to_corridor(int32_t index, Conflict conflict, std::array<Constraint, 2>& constraints) {
  const Graph& graph = instance_.graph;
  const auto is_narrow = [&](Vertex cell) { return cell != kNowhere && std::popcount(graph.links(cell)) == 2; };
  if (conflict.type == ConflictType::Target || (!is_narrow(conflict.cell) && !is_narrow(conflict.from)))
    co_return false;
  Corridor corridor = graph.corridor_through(is_narrow(conflict.cell) ? conflict.cell : conflict.from);
  std::vector<Vertex>& cells = corridor.cells;
  if (corridor.is_ring || cells.front() == cells.back()) co_return false;
  const std::array<int32_t, 2> agents{conflict.first, conflict.second};
  const auto exit_of = [&](int32_t agent) {
    const MarkedPath path = path_in(paths_of(index)[agent]);
    for (int32_t time = conflict.time; time <= path.cost(); ++time) {
      if (path.at(time) == cells.front() || path.at(time) == cells.back()) return path.at(time);
    }
    return kNowhere;
  };
  const std::array exits{exit_of(agents[0]), exit_of(agents[1])};
  if (exits[0] == exits[1] || exits[0] == kNowhere || exits[1] == kNowhere) co_return false;
  if (exits[0] == cells.front()) std::ranges::reverse(cells);
  // Two that start inside it, back to back, need not pass each other.
  const auto first_start = std::ranges::find(cells, instance_.starts[agents[0]]);
  if (first_start != cells.end() && std::ranges::find(cells, instance_.starts[agents[1]]) < first_start)
    co_return false;

  const auto length = static_cast<int32_t>(cells.size() - 1);
  const std::array last_inside{cells[length - 1], cells[1]};
  std::array<int32_t, 2> through{};
  for (const int side : {0, 1}) {
    select(agents[side], nodes_[index]);
    through[side] = co_await low_level_.earliest_visit(context_, exits[side], kNowhere, kMaxTime);
  }
  std::array<Constraint, 2> wider;
  for (const int side : {0, 1}) {
    select(agents[side], nodes_[index]);
    const int32_t around =
        co_await low_level_.earliest_visit(context_, exits[side], last_inside[side], through[1 - side] + length);
    if (!path_in(paths_of(index)[agents[side]]).visits(exits[side], 0, around - 1)) co_return false;
    wider[side] = {ConstraintType::Cell, agents[side], exits[side], kNowhere, 0, around - 1};
  }
  constraints = wider;
  co_return true;
}

// Boyarski and others, 2015: a child that costs the same and has fewer conflicts gives its paths to its parent, and the
// tree does not grow. The marks are those of the parent's constraints.
void ConstraintTree::bypass(int32_t index, const Draft& draft) {
  for (const int32_t agent : draft.replanned) {
    const Range fresh = draft.paths[agent];
    const Range old = std::exchange(paths_of(index)[agent], fresh);
    for (uint32_t time = 0; time < old.size; ++time) {
      if ((words_[old.first + time] & MarkedPath::kMark) == 0) words_[fresh.first + time] &= ~MarkedPath::kMark;
    }
  }
}

Task<Progress> ConstraintTree::advance() {
  if (frontier_.empty()) co_return Progress::Exhausted;
  const int32_t index = frontier_.pop().node;
  Stats& stats = instance_.result.stats;
  ++stats.expanded;
  stats.lower_bound = std::max<int64_t>(*stats.lower_bound, nodes_[index].bound);
  while (nodes_[index].conflicts.size > 0) {
    Conflict conflict = std::ranges::min(conflicts_of(nodes_[index]), &Conflict::precedes);
    auto constraints = conflict.constraints();
    if (co_await widen_to_corridor(index, conflict, constraints)) conflict.type = ConflictType::Corridor;
    record_conflict(index, conflict);
    low_level_.clear_traffic();
    for (int32_t agent = 0; agent < size_; ++agent) low_level_.add_traffic(agent, path_in(paths_of(index)[agent]));

    std::array<bool, 2> is_viable{};
    Draft* shortcut = nullptr;
    for (int side = 0; side < 2 && shortcut == nullptr; ++side) {
      is_viable[side] = co_await branch(index, constraints[side], drafts_[side]);
      const Node& child = drafts_[side].node;
      if (is_viable[side] && child.cost == nodes_[index].cost && child.conflicts.size < nodes_[index].conflicts.size) {
        shortcut = &drafts_[side];
      }
    }
    if (shortcut == nullptr) {
      for (const int side : {0, 1}) {
        if (is_viable[side]) add(drafts_[side]);
      }
      co_return meter_.out_of_memory ? Progress::OutOfMemory : Progress::Running;
    }
    bypass(index, *shortcut);
    shortcut->node = nodes_[index];
    if (!co_await find_conflicts(*shortcut) || meter_.out_of_memory) co_return Progress::OutOfMemory;
    nodes_[index].conflicts = shortcut->node.conflicts;
    record(kImprove, index, *shortcut);
  }
  found_ = index;
  record(kFound, index, {nodes_[index]});
  co_return Progress::Found;
}

bool ConstraintTree::write_plan(Plan& plan) const {
  for (int32_t agent = 0; agent < size_; ++agent) {
    const MarkedPath path = path_in(paths_[size_t{1} * found_ * size_ + agent]);
    if (!meter_.got(plan[agent].resize(path.words.size()))) return false;
    for (int32_t time = 0; time <= path.cost(); ++time) plan[agent][time] = path.at(time);
  }
  return true;
}

void ConstraintTree::record(int32_t type, int32_t index, const Draft& draft) {
  if (!is_heard(context_.listener)) return;
  const Graph& graph = instance_.graph;
  const Node& node = nodes_[index];
  const auto [kind, constrained, cell, from, begin, end] = node.constraint;
  std::vector<int32_t> payload{static_cast<int32_t>(kind), constrained, graph.cell(from), begin,
                               end == kForever ? -1 : end};
  std::vector<Vertex> cells;
  for (const int32_t agent : draft.replanned) {
    const MarkedPath path = path_in(draft.paths[agent]);
    cells.clear();
    for (int32_t time = 0; time <= path.cost(); ++time) cells.push_back(path.at(time));
    instance_.append_path(payload, agent, cells);
  }
  context_.listener->record({.type = type,
                             .node = index,
                             .parent = node.parent,
                             .cell = graph.cell(cell),
                             .cost = static_cast<float>(node.cost),
                             .estimate = static_cast<float>(node.bound - node.cost),
                             .waiting = static_cast<int32_t>(frontier_.size()),
                             .detail = static_cast<int32_t>(node.conflicts.size)},
                            payload);
}

void ConstraintTree::record_conflict(int32_t index, const Conflict& conflict) {
  if (!is_heard(context_.listener)) return;
  const Node& node = nodes_[index];
  const auto [type, cardinality, first, second, cell, from, time] = conflict;
  const std::array<int32_t, 6> payload{static_cast<int32_t>(type), first, second,
                                       instance_.graph.cell(from), time,  cardinality};
  context_.listener->record({.type = kTake,
                             .node = index,
                             .parent = node.parent,
                             .cell = instance_.graph.cell(cell),
                             .cost = static_cast<float>(node.cost),
                             .estimate = static_cast<float>(node.bound - node.cost),
                             .waiting = static_cast<int32_t>(frontier_.size()),
                             .detail = static_cast<int32_t>(node.conflicts.size)},
                            payload);
}

}  // namespace gridlight::agents
