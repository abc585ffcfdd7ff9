// One algorithm on one map under one plan, ready for query after query.
#pragma once

#include "core/path/movement/trail.hpp"
#include "core/path/search/algorithm.hpp"

namespace gridlight::path {

class Finder {
 public:
  Finder() = default;
  Finder(const Finder&) = delete;
  Finder& operator=(const Finder&) = delete;
  virtual ~Finder() = default;

  // From a floor cell to the closest of some floor cells. False if memory is short.
  [[nodiscard]] virtual bool begin(Point start, std::span<const Point> goals) = 0;
  // Running means that the context's allowance is spent, and it is time to pause.
  virtual Progress advance(Context& context) = 0;
  // Once found: adds some more of the states from the goal back to the start. True once it has added the start.
  virtual bool trace_back(std::vector<NodeId>& states) = 0;
  // Adds the path from the last of these states, at which the trail ends, to the first.
  virtual void append_path(std::span<const NodeId> states, Trail& trail) = 0;

  SearchCounts counts;
  std::optional<int64_t> scanned;
  // False if it follows a table that does not match the map. Its path is then not guaranteed to be optimal, and may
  // cross walls.
  bool follows_map = true;
  bool met_depth_limit = false;  // It has found no path, but there may be a longer one.
  uint64_t bytes_needed = 0;     // If it has given up early for lack of memory: the limit under which it would not.
};

// How many states of a path to handle between two looks at the context's allowance.
inline constexpr int kPathStretch = 4096;

// For trace_back(): goes on from the last of the states, or from `goal` if there are none yet.
bool follow_parents(auto& nodes, NodeId goal, std::vector<NodeId>& states) {
  if (states.empty()) states.push_back(goal);
  for (int i = 0; i < kPathStretch; ++i) {
    const NodeId parent = nodes.parent_of(states.back());
    if (parent == states.back()) return true;
    states.push_back(parent);
  }
  return false;
}

}  // namespace gridlight::path
