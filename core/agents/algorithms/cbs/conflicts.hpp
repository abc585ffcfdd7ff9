// Where two paths collide, and the constraints that forbid it.
#pragma once

#include "core/agents/events.hpp"
#include "core/agents/search/reservations.hpp"

namespace gridlight::agents {

struct Constraint {
  ConstraintType type = ConstraintType::Cell;
  int32_t agent = kNobody;
  Vertex cell = kNowhere;
  Vertex from = kNowhere;
  int32_t begin = 0;
  int32_t end = 0;
};

// A path in which a cell is marked if every path of that cost, under the agent's constraints, is there at that time.
class MarkedPath {
 public:
  static constexpr int32_t kMark = 1 << 30;

  explicit MarkedPath(std::span<const int32_t> marked) : words(marked) {}

  int32_t cost() const { return static_cast<int32_t>(words.size() - 1); }
  Vertex at(int32_t time) const { return words[std::min(time, cost())] & ~kMark; }
  bool is_forced(int32_t time) const { return (words[std::min(time, cost())] & kMark) != 0; }
  // Whether it is on the cell at any of these times.
  bool visits(Vertex cell, int32_t begin, int32_t end) const;

  std::span<const int32_t> words;
};

struct Conflict {
  ConflictType type;
  // For how many of the two agents resolving it must raise the cost: 2 is cardinal, and 1 semi-cardinal.
  uint8_t cardinality;
  int16_t first;  // In a target conflict, the one that has finished.
  int16_t second;
  Vertex cell;  // Where the first is at that time.
  Vertex from;  // In a swap, where it was before.
  int32_t time;

  // Whether to resolve it before the other.
  bool precedes(const Conflict& other) const;
  // One for each agent. Every plan without the conflict obeys one of them.
  std::array<Constraint, 2> constraints() const;
};

// Of the conflicts between two agents, the one to resolve first.
std::optional<Conflict> worst_conflict(int32_t first, MarkedPath one, int32_t second, MarkedPath other);

// A lower bound on what resolving them adds to the cost: the size of a minimum vertex cover of the graph of cardinal
// conflicts (Felner and others, 2018).
int32_t least_added_cost(std::span<const Conflict> conflicts);

}  // namespace gridlight::agents
