#include "core/path/hierarchies/transit_nodes.hpp"

namespace gridlight::path {
namespace {

// A map that is small enough to watch has no core, and on a huge one the lists would be too long.
size_t core_size_for(uint64_t ranks) {
  return ranks < 4096 || ranks > 500'000 ? 0 : static_cast<size_t>(5 * std::sqrt(static_cast<double>(ranks)));
}

// For a node, on average. Beyond it a search is about as quick.
constexpr uint64_t kMostAccesses = 16;

}  // namespace

uint64_t TransitNodes::most_bytes(uint64_t ranks) {
  const uint64_t size = core_size_for(ranks);
  const uint64_t node_bytes = kMostAccesses * sizeof(Access) + sizeof(uint32_t) + sizeof(Box);
  return size == 0 ? 0 : size * size * sizeof(Cost) + 2 * ranks * node_bytes;
}

// Both tables are filled from the highest rank down, since each node's entries follow from those of its arcs' heads.
Task<bool> TransitNodes::build(Context& context, const Geometry& geometry, Preparation& progress) {
  const uint32_t nodes = 2 * graph_.states.size();
  size_ = core_size_for(graph_.states.size());
  if (is_empty()) co_return true;
  accesses_.clear();
  candidate_at_.assign(size_, 0);
  if (!costs_.assign(uint64_t{size_} * size_, UpwardGraph::kUnreached) || !lists_.assign_zeros(nodes + 1) ||
      !areas_.resize(nodes) || !accesses_.reserve(kMostAccesses * nodes)) {
    co_return false;
  }
  for (Node node = nodes - 1; node >= 2 && !is_empty(); --node) {
    const bool is_in_core = node >= first_node();
    if (is_in_core && node % 2 == 0) fill_costs((node - first_node()) / 2);
    if (!list_accesses(node, geometry.point(graph_.states[node / 2] % geometry.extent.area()))) size_ = 0;
    progress.reach("transit nodes", nodes - node, nodes);
    if (context.spend(is_in_core ? (nodes - node) / 4 : 16)) co_await context.pause();
  }
  if (is_empty()) {
    costs_.release();
    lists_.release();
    accesses_.release();
    areas_.release();
  }
  co_return true;
}

// A shortest path between this place and a higher one begins or ends with one of its own arcs.
void TransitNodes::fill_costs(size_t place) {
  const size_t size = size_;
  const Node first = first_node();
  Cost* const from_here = costs_.data() + place * size;
  from_here[place] = 0;
  for (const UpwardGraph::Arc arc : graph_.arcs_from(first + 2 * place)) {
    const Cost* const onward = costs_from((arc.head - first) / 2);
    for (size_t to = place + 1; to < size; ++to) from_here[to] = std::min(from_here[to], arc.cost + onward[to]);
  }
  const auto arriving = graph_.arcs_from(first + 2 * place + 1);
  for (Cost* costs = from_here + size; costs != costs_.end(); costs += size) {
    Cost least = UpwardGraph::kUnreached;
    for (const auto& arc : arriving) least = std::min(least, costs[(arc.head - first) / 2] + arc.cost);
    costs[place] = least;
  }
}

// False if they do not fit their fields, or the room that was set aside.
bool TransitNodes::list_accesses(Node node, Point at) {
  const auto arcs = node >= first_node() ? std::span<const UpwardGraph::Arc>() : graph_.arcs_from(node);
  candidates_.clear();
  if (node >= first_node()) candidates_.push_back({0, (node - first_node()) / 2, 0});
  areas_[node] = node >= first_node() ? Box() : Box::between(at, at);
  for (uint32_t i = 0; i < arcs.size(); ++i) {
    areas_[node].take_in(areas_[arcs[i].head]);
    for (const Access onward : accesses_of(arcs[i].head)) {
      const Access access{arcs[i].cost + onward.cost, onward.place, i};
      if (access.cost != arcs[i].cost + onward.cost || access.arc != i) return false;
      uint16_t& number = candidate_at_[access.place];
      if (number == 0) {
        candidates_.push_back(access);
        number = candidates_.size();
      } else if (access.cost < candidates_[number - 1].cost) {
        candidates_[number - 1] = access;
      }
    }
  }
  for (const Access access : candidates_) candidate_at_[access.place] = 0;
  if (accesses_.size() + candidates_.size() > accesses_.capacity()) return false;
  // The cheapest is kept, and removes each that it reaches as cheaply through the core.
  const size_t from_stride = node % 2 == 0 ? size_ : 1;
  const size_t to_stride = node % 2 == 0 ? 1 : size_;
  while (!candidates_.empty()) {
    const Access kept = *std::ranges::min_element(candidates_, {}, [](Access each) { return Cost{each.cost}; });
    accesses_.push_in_room(kept);
    const Cost* const costs = costs_.data() + kept.place * from_stride;
    size_t left = 0;
    for (const Access other : candidates_) {
      candidates_[left] = other;
      left += other.place != kept.place && kept.cost + costs[other.place * to_stride] > other.cost ? 1 : 0;
    }
    candidates_.resize(left);
  }
  lists_[node] = accesses_.size();
  return true;
}

// The lower end climbs until the two are one: by its access into the core, and there by whichever arc the table shows
// to lie on a shortest path.
void TransitNodes::add_chains(std::array<Node, 2> ends, std::array<Access, 2> accesses,
                              std::vector<Chain>& chains) const {
  const Node first = first_node();
  const auto cost_between = [&] { return costs_from((ends[0] - first) / 2)[(ends[1] - first) / 2]; };
  auto middle = static_cast<ptrdiff_t>(chains.size());
  while (ends[0] < first || ends[0] / 2 != ends[1] / 2) {
    const int side = ends[0] < ends[1] ? 0 : 1;
    const UpwardGraph::Arc* arc = graph_.arcs_from(ends[side]).data();
    if (ends[side] < first) {
      arc += std::ranges::find_if(accesses_of(ends[side]), [&](Access each) {
               return each.place == accesses[side].place;
             })->arc;
      ends[side] = arc->head;
    } else {
      const Cost cost = cost_between();
      for (ends[side] = arc->head; arc->cost + cost_between() != cost;) ends[side] = (++arc)->head;
    }
    chains.insert(chains.begin() + middle, arc->chain);
    middle += 1 - side;
  }
}

}  // namespace gridlight::path
