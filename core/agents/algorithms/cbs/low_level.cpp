#include "core/agents/algorithms/cbs/low_level.hpp"

namespace gridlight::agents {
namespace {

constexpr Sides kWait = 16;

Vertex after(const Graph& graph, Vertex cell, Sides moves) { return moves == kWait ? cell : graph.beside(cell, moves); }

}  // namespace

LowLevel::LowLevel(Instance& instance)
    : instance_(instance),
      meter_(instance.meter),
      forbidden_(meter_),
      sipp_(instance.graph, instance.patrols, instance.distances, forbidden_, meter_),
      first_visit_(meter_.memory),
      visits_(meter_.memory),
      nodes_(meter_.memory),
      node_on_(meter_.memory) {}

bool LowLevel::prepare() {
  const int32_t size = instance_.graph.size();
  return forbidden_.prepare(instance_.graph) &&
         meter_.got(first_visit_.assign(size, -1) && node_on_.assign_zeros(size));
}

void LowLevel::clear_traffic() {
  for (const Visit& visit : visits_) first_visit_[visit.cell] = -1;
  visits_.clear();
}

void LowLevel::add_traffic(int32_t agent, MarkedPath path) {
  if (!meter_.got(visits_.make_room(path.words.size()))) return;
  for (int32_t time = 0, begin = 0; time <= path.cost(); ++time) {
    const Vertex cell = path.at(time);
    const Vertex next = path.at(time + 1);
    if (next == cell && time < path.cost()) continue;
    const int32_t link = std::exchange(first_visit_[cell], static_cast<int32_t>(visits_.size()));
    visits_.push_in_room({cell, next, begin, time == path.cost() ? kForever : time, agent, link});
    begin = time + 1;
  }
  meter_.work += path.cost() / 8 + 1;
}

int32_t LowLevel::meetings(Vertex from, Vertex to, int32_t time) const {
  int32_t count = 0;
  for (int32_t at = first_visit_[to]; at >= 0; at = visits_[at].link) {
    const Visit& visit = visits_[at];
    const bool meets = (visit.begin <= time && time <= visit.end) || (visit.end == time - 1 && visit.next == from);
    count += int32_t{meets && visit.agent != errand_.agent};
  }
  return count;
}

void LowLevel::select(int32_t agent) {
  errand_ = instance_.errand_of(agent);
  forbidden_.clear();
  banned_.clear();
}

void LowLevel::obey(const Constraint& constraint) {
  const auto [type, agent, cell, from, begin, end] = constraint;
  if (agent != errand_.agent) {
    if (type == ConstraintType::FinishBy) forbidden_.forbid(cell, begin, kForever);
    return;
  }
  switch (type) {
    case ConstraintType::Cell: forbidden_.forbid(cell, begin, end); break;
    case ConstraintType::Move: banned_.push_back({from, cell, begin}); break;
    case ConstraintType::FinishAfter: errand_.earliest = std::max(errand_.earliest, begin + 1); break;
    case ConstraintType::FinishBy: errand_.latest = std::min(errand_.latest, begin); break;
  }
  errand_.banned = banned_;
}

bool LowLevel::is_allowed(Vertex from, Vertex to, int32_t time, int32_t cost) {
  // The last step is an arrival, so the one before it is not on the goal.
  if (time + instance_.distances.at(errand_.agent, to) > cost || (time == cost - 1 && to == errand_.target))
    return false;
  return (forbidden_.of(to).empty() || forbidden_.safe_from(to, time).begin <= time) &&
         !instance_.patrols.blocks(from, to, time) && std::ranges::count(banned_, BannedMove{from, to, time}) == 0;
}

void LowLevel::add_layer(int32_t time, int32_t cost) {
  const Graph& graph = instance_.graph;
  const int32_t begin = layers_[time - 1];
  const int32_t end = layers_[time];
  if (!meter_.got(nodes_.make_room(5 * (end - begin)))) return;
  for (int32_t parent = begin; parent < end; ++parent) {
    Node& from = nodes_[parent];
    for (Sides moves = graph.exits(from.cell) | kWait; moves != 0; moves &= moves - 1) {
      const Vertex to = after(graph, from.cell, moves);
      if (!is_allowed(from.cell, to, time, cost)) continue;
      from.moves |= moves & -moves;
      const Node reached{to, parent, from.meetings + meetings(from.cell, to, time), 0};
      int32_t& known = node_on_[to];
      if (known < end || known >= std::ssize(nodes_) || nodes_[known].cell != to) {
        known = static_cast<int32_t>(nodes_.size());
        nodes_.push_in_room(reached);
      } else if (reached.meetings < nodes_[known].meetings) {
        nodes_[known] = reached;
      }
    }
  }
  layers_.push_back(static_cast<int32_t>(nodes_.size()));
  meter_.work += end - begin;
}

// Drops the nodes that lead to nothing in the next layer, which has been pruned. True if only one is left.
bool LowLevel::prune_layer(int32_t time) {
  const int32_t next = layers_[time + 1];
  const auto is_kept = [&](Vertex cell) {
    const int32_t known = node_on_[cell];
    return known >= next && known < layers_[time + 2] && nodes_[known].cell == cell;
  };
  int32_t kept = 0;
  for (int32_t index = layers_[time]; index < next; ++index) {
    Node& node = nodes_[index];
    Sides moves = node.moves;
    while (moves != 0 && !is_kept(after(instance_.graph, node.cell, moves))) moves &= moves - 1;
    node.moves = static_cast<uint8_t>(moves);
    kept += int32_t{moves != 0};
  }
  for (int32_t index = layers_[time]; index < next; ++index)
    node_on_[nodes_[index].cell] = nodes_[index].moves != 0 ? index : -1;
  meter_.work += (next - layers_[time]) / 2;
  return kept == 1;
}

Task<bool> LowLevel::plan(Context& context, Buffer<int32_t>& words) {
  if (co_await sipp_.find(context, errand_) != Progress::Found) co_return false;
  const int32_t cost = sipp_.arrival();
  nodes_.clear();
  layers_ = {0, 1};
  if (!meter_.got(nodes_.push({errand_.start, -1, 0, 0}) && words.make_room(cost + 1))) co_return false;
  for (int32_t time = 1; time <= cost; ++time) {
    add_layer(time, cost);
    if (meter_.out_of_memory) co_return false;
    if (meter_.must_pause(context)) co_await context.pause();
  }
  // The last layer is the goal alone.
  int32_t* const path = words.end();
  for (int32_t time = cost, index = layers_[cost]; time >= 0; --time, index = nodes_[index].parent) {
    path[time] = nodes_[index].cell | (time == cost || prune_layer(time) ? MarkedPath::kMark : 0);
    if (meter_.must_pause(context)) co_await context.pause();
  }
  words.truncate(words.size() + cost + 1);
  co_return true;
}

Task<int32_t> LowLevel::earliest_visit(Context& context, Vertex cell, Vertex not_from, int32_t latest) {
  const Errand errand{.agent = errand_.agent,
                      .start = errand_.start,
                      .target = cell,
                      .latest = latest,
                      .stays = false,
                      .not_from = not_from,
                      .banned = banned_};
  co_return co_await sipp_.find(context, errand) == Progress::Found ? sipp_.arrival() : latest + 1;
}

}  // namespace gridlight::agents
