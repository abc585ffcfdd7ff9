#include "core/agents/algorithms/cbs/conflicts.hpp"

namespace gridlight::agents {
namespace {

using Pair = std::array<int16_t, 2>;

// With more edges than this the cover is only bounded, by a matching.
constexpr size_t kMostCoveredExactly = 24;

std::vector<Pair> without(std::vector<Pair> edges, int16_t agent) {
  std::erase_if(edges, [agent](Pair edge) { return edge[0] == agent || edge[1] == agent; });
  return edges;
}

int32_t cover_size(std::vector<Pair> edges) {
  int32_t matched = 0;
  for (; edges.size() > kMostCoveredExactly; ++matched) {
    const Pair edge = edges[0];
    edges = without(without(std::move(edges), edge[0]), edge[1]);
  }
  if (edges.empty()) return matched;
  // Where one end has no other edge, some least cover holds the other end.
  for (const Pair edge : edges) {
    for (const int end : {0, 1}) {
      const auto touches = [&](Pair other) { return other[0] == edge[end] || other[1] == edge[end]; };
      if (std::ranges::count_if(edges, touches) == 1) return matched + 1 + cover_size(without(edges, edge[1 - end]));
    }
  }
  return matched + 1 + std::min(cover_size(without(edges, edges[0][0])), cover_size(without(edges, edges[0][1])));
}

Conflict conflict_of(ConflictType type, int cardinality, int32_t first, int32_t second, Vertex cell, Vertex from,
                     int32_t time) {
  return {
      type, static_cast<uint8_t>(cardinality), static_cast<int16_t>(first), static_cast<int16_t>(second), cell, from,
      time};
}

}  // namespace

bool MarkedPath::visits(Vertex cell, int32_t begin, int32_t end) const {
  for (int32_t time = std::min(begin, cost()); time <= std::min(end, cost()); ++time) {
    if (at(time) == cell) return true;
  }
  return false;
}

bool Conflict::precedes(const Conflict& other) const {
  if (cardinality != other.cardinality) return cardinality > other.cardinality;
  const bool is_target = type == ConflictType::Target;
  if (is_target != (other.type == ConflictType::Target)) return is_target;
  return is_target ? time > other.time : time < other.time;
}

std::array<Constraint, 2> Conflict::constraints() const {
  using enum ConstraintType;
  if (type == ConflictType::Target) {
    return {{{FinishAfter, first, cell, kNowhere, time, time}, {FinishBy, first, cell, kNowhere, time, kForever}}};
  }
  if (type == ConflictType::Swap)
    return {{{Move, first, cell, from, time, time}, {Move, second, from, cell, time, time}}};
  return {{{Cell, first, cell, kNowhere, time, time}, {Cell, second, cell, kNowhere, time, time}}};
}

std::optional<Conflict> worst_conflict(int32_t first, MarkedPath one, int32_t second, MarkedPath other) {
  if (one.cost() > other.cost()) {
    std::swap(first, second);
    std::swap(one, other);
  }
  std::optional<Conflict> worst;
  const auto consider = [&](const Conflict& conflict) {
    if (!worst || conflict.precedes(*worst)) worst = conflict;
  };
  const int32_t finish = one.cost();
  for (int32_t time = 1; time <= finish; ++time) {
    const Vertex mine = one.words[time] & ~MarkedPath::kMark;
    const Vertex theirs = other.words[time] & ~MarkedPath::kMark;
    if (mine == theirs && time < finish) {
      const int forced = int{one.is_forced(time)} + int{other.is_forced(time)};
      consider(conflict_of(ConflictType::Cell, forced, first, second, mine, kNowhere, time));
    } else if (mine == (other.words[time - 1] & ~MarkedPath::kMark) && theirs == one.at(time - 1) && mine != theirs) {
      const int forced =
          int{one.is_forced(time) && one.is_forced(time - 1)} + int{other.is_forced(time) && other.is_forced(time - 1)};
      consider(conflict_of(ConflictType::Swap, forced, first, second, mine, theirs, time));
    }
  }
  const Vertex goal = one.at(finish);
  for (int32_t time = finish; time < other.cost(); ++time) {
    if (other.at(time) != goal) continue;
    consider(conflict_of(ConflictType::Target, 1 + int{other.is_forced(time)}, first, second, goal, kNowhere, time));
  }
  return worst;
}

int32_t least_added_cost(std::span<const Conflict> conflicts) {
  std::vector<Pair> edges;
  for (const Conflict& conflict : conflicts) {
    if (conflict.cardinality == 2) edges.push_back({conflict.first, conflict.second});
  }
  return cover_size(std::move(edges));
}

}  // namespace gridlight::agents
