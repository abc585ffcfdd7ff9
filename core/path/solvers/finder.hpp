// One algorithm on one prepared map, ready for query after query.
#pragma once

#include <memory>

#include "core/path/atlas.hpp"

namespace gridlight::path {

class Finder {
 public:
  Finder() = default;
  Finder(const Finder&) = delete;
  Finder& operator=(const Finder&) = delete;
  virtual ~Finder() = default;

  // From an open cell to the closest of some open cells; with none, to every cell. False if memory is short.
  [[nodiscard]] virtual bool begin(Point start, std::span<const Point> goals) = 0;
  // Running means that the run's allowance is spent, and it is time to pause.
  virtual Progress advance(Run& run) = 0;
  // Once found: sets `path`, with a straight or diagonal run between any two of its points, and returns its cost.
  double write_path(const Map& map, std::vector<Point>& path);
  // Nothing if the search has not reached the cell.
  virtual std::optional<Node<Cost>> node(Cell cell) = 0;

  SearchCounts counts;
  int64_t scanned = 0;
  // If set, a best-first search adds each cell that it takes.
  std::vector<Cell>* taken = nullptr;

 protected:
  // The nodes from the start to the goal.
  virtual void append_nodes(std::vector<Point>& path) = 0;

 private:
  std::vector<Point> corners_;
};

// The atlas must be prepared for the plan, and all three must outlive the finder.
std::unique_ptr<Finder> make_general_finder(Run& run, Atlas& atlas, const Plan& plan);

// The same searches, in the same order, built for speed alone. Null if the plan is not one of the common ones.
std::unique_ptr<Finder> make_tuned_finder(Atlas& atlas, const Plan& plan);

// Adds `last`, its parent, and so on back to the start.
void append_ancestors(std::vector<Point>& path, const Geometry& geometry, auto& nodes, NodeId last) {
  for (NodeId id = last;; id = nodes[id].parent) {
    path.push_back(geometry.point(id));
    if (nodes[id].parent == id) return;
  }
}

void append_line_of_descent(std::vector<Point>& path, const Geometry& geometry, auto& nodes, NodeId last) {
  const size_t first = path.size();
  append_ancestors(path, geometry, nodes, last);
  std::reverse(path.begin() + first, path.end());
}

// An estimate that is so much for each step of the gap's longer side and so much more for each of its shorter side.
struct Slopes {
  explicit Slopes(Heuristic heuristic)
      : longer(heuristic == Heuristic::None ? 0 : kStraight),
        shorter(heuristic == Heuristic::Octile      ? kDiagonal - kStraight
                : heuristic == Heuristic::Manhattan ? kStraight
                                                    : 0) {}

  Cost across(Point gap) const { return longer * longer_side(gap) + shorter * shorter_side(gap); }

  Cost longer;
  Cost shorter;
};

}  // namespace gridlight::path
