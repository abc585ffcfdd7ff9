// One algorithm on one prepared map, ready for query after query.
#pragma once

#include "core/path/prepared_map.hpp"

namespace gridlight::path {

// A route as it is being written out. Straight and diagonal steps are counted apart, so that the cost is rounded only
// once.
struct Trail {
  Route& route;
  int64_t straight = 0;
  int64_t diagonal = 0;
  double unit = 1;  // What a cost of 1 comes to in those two.
  double diagonal_length = std::numbers::sqrt2;
  double slanting = 0;  // The length of the lines at other angles.

  double cost() const {
    return static_cast<double>(straight) / unit + static_cast<double>(diagonal) / unit * diagonal_length + slanting;
  }
};

class Finder {
 public:
  Finder() = default;
  Finder(const Finder&) = delete;
  Finder& operator=(const Finder&) = delete;
  virtual ~Finder() = default;

  // From an open cell to the closest of some open cells. False if memory is short.
  [[nodiscard]] virtual bool begin(Point start, std::span<const Point> goals) = 0;
  // Running means that the context's allowance is spent, and it is time to pause.
  virtual Progress advance(Context& context) = 0;
  // Once found: adds some more of the states from the goal back to the start. True once it has added the start.
  virtual bool trace_back(std::vector<NodeId>& states) = 0;
  // Adds the way from the last of these states, at which the trail ends, to the first.
  virtual void append_way(std::span<const NodeId> states, Trail& trail) = 0;

  SearchCounts counts;
  std::optional<int64_t> scanned;
};

// How many states of a path to handle between two looks at the context's allowance.
inline constexpr int kPathStretch = 4096;

// For trace_back(): goes on from the last of the states, or from `goal` if there are none yet.
bool follow_parents(auto& nodes, NodeId goal, std::vector<NodeId>& states) {
  if (states.empty()) states.push_back(goal);
  NodeId id = states.back();
  for (int i = 0; i < kPathStretch && nodes[id].parent != id; ++i) states.push_back(id = nodes[id].parent);
  return nodes[id].parent == id;
}

// For append_way() on a plain map, where a diagonal run and then a straight one lead from each cell to the next.
void append_runs(const PreparedMap& map, std::span<const Cell> cells, Trail& trail);

// An estimate that is so much for each step of the gap's longer side and so much more for each of its shorter side.
struct Slopes {
  explicit Slopes(Heuristic heuristic, Cost straight = kStraight, Cost diagonal = kDiagonal)
      : longer(heuristic == Heuristic::None ? 0 : straight),
        shorter(heuristic == Heuristic::Octile      ? diagonal - straight
                : heuristic == Heuristic::Manhattan ? straight
                                                    : 0) {}

  Cost across(Point gap) const { return longer * longer_side(gap) + shorter * shorter_side(gap); }

  Cost longer;
  Cost shorter;
};

}  // namespace gridlight::path
