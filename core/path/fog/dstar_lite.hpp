// D* Lite (Koenig and Likhachev, 2002). It searches from the goal, so its costs stay right as the start moves, and
// after a change it expands only the nodes whose costs both changed and matter.
#pragma once

#include "core/path/movement/estimate.hpp"
#include "core/path/movement/steps.hpp"
#include "core/search/heap.hpp"
#include "core/search/paged_nodes.hpp"

namespace gridlight::path {

// What one search leaves to the next.
class DstarMemory final : public Table {
 public:
  static constexpr Cost kNoPath = UINT64_MAX;

  // `g` is the cost to the goal when the node was last expanded, and `rhs` the least that its neighbours' costs now
  // offer. A node is on the frontier while the two differ. Its parent is the neighbour that gives `rhs`.
  struct Costs {
    Cost g;
    Cost rhs;
  };

  struct Entry {
    Cost priority;
    uint64_t tie;
    Cell cell;

    bool operator<(const Entry& other) const {
      return priority != other.priority ? priority < other.priority
             : tie != other.tie         ? tie < other.tie
                                        : cell < other.cell;
    }
  };

  explicit DstarMemory(MapTables& owner);

  bool cell_changed(const CellChange& change) override;

  // Each search repairs the last. Its path may then depend on the earlier ones, so only a walk in fog sets this.
  bool resumes = false;

  PagedNodes<Costs> nodes;  // `closed` marks a goal.
  Heap<Entry> frontier;     // It also holds outdated entries.
  int32_t frontier_size = 0;
  Buffer<Point> changed;
  std::vector<Point> goals;
  Point start;
  Cost drift = 0;       // The paper's km: the most by which the start's moves can have lowered the heuristic.
  Cost least_step = 0;  // What the heuristic was scaled by; 0 if there is no search to resume.
};

}  // namespace gridlight::path
