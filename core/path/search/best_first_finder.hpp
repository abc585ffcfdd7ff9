// The shared best-first search as a Finder, over any GridProblem.
#pragma once

#include "core/path/search/finder.hpp"
#include "core/path/search/grid_problem.hpp"
#include "core/search/bucket_queue.hpp"
#include "core/search/dense_nodes.hpp"
#include "core/search/paged_nodes.hpp"

namespace gridlight::path {

// A finder that expands states one by one, and has a node for each that it reaches.
template <class Nodes>
class NodeFinder : public Finder {
 public:
  explicit NodeFinder(Nodes& store) : nodes(store) {}

  bool begin(Point start, std::span<const Point> goals) final {
    problem->aim(start, goals);
    counts = {};
    return nodes.start_search(size_t{problem->layers} * problem->area) && restart();
  }

  Progress advance(Context& context) final {
    for (;;) {
      const Progress progress = step(problem->stretch);
      scanned = problem->scanned;
      if (progress != Progress::Running) return progress;
      if constexpr (std::same_as<Nodes, PagedNodes<Cost>>) {
        if (problem->allows_packing && !nodes.pack_if_large()) {
          bytes_needed = nodes.bytes_to_pack();
          return Progress::OutOfMemory;
        }
      }
      if (spend(context, problem->stretch)) return progress;
    }
  }

  bool trace_back(std::vector<NodeId>& states) override { return follow_parents(nodes, last, states); }

  // So many expansions at most.
  virtual Progress step(int expansions) = 0;
  // After begin(), for a search that can start from the nearest of several cells.
  virtual void add_start(Cell /*cell*/) {}
  // Counts the work of so many expansions. True if it is time to pause.
  bool spend(Context& context, int expansions) {
    return context.spend(2 * expansions + std::exchange(problem->extra_work, 0));
  }

  Nodes& nodes;
  GridProblem* problem = nullptr;
  NodeId last = kNoNode;  // The state that was expanded last.

 protected:
  // False if memory is short.
  virtual bool restart() = 0;
};

using PagedFinder = NodeFinder<PagedNodes<Cost>>;

template <class Problem, class Nodes, class Queue, class Listener>
class BestFirstFinder final : public NodeFinder<Nodes> {
 public:
  // What follows the queue goes to the problem's constructor, after the setup.
  BestFirstFinder(const SearchSetup& setup, Listener listener, Nodes& store, Queue& queue, auto&... more)
      : NodeFinder<Nodes>(store),
        problem_(setup, more...),
        queue_(queue),
        listener_(listener),
        priority_{setup.plan.order != Order::Estimate, setup.plan.ties} {
    this->problem = &problem_;
    // With no heuristic they come to the same, and a queue can make use of the second.
    if (setup.plan.heuristic == Heuristic::None && priority_.ties == Ties::NearestGoal) priority_.ties = Ties::LastIn;
  }

  Progress step(int expansions) override {
    const Progress progress = search_->advance(expansions);
    this->counts = search_->counts();
    this->last = search_->current();
    return progress;
  }

  void add_start(Cell cell) override { search_->add_start(cell); }
  void append_path(std::span<const NodeId> states, Trail& trail) override { problem_.append_path(states, trail); }

 private:
  bool restart() override {
    priority_.of_start = this->problem->estimate(problem_.start());
    if constexpr (requires { queue_.clear(); }) {
      queue_.clear();
    } else if (!queue_.restart(problem_.bucket_shift, priority_.of_start, priority_.ties)) {
      return false;
    }
    search_.emplace(problem_, this->nodes, queue_, listener_, priority_);
    this->counts = search_->counts();
    return true;
  }

  Problem problem_;
  Queue& queue_;
  Listener listener_;
  Priority priority_;
  std::optional<BestFirst<Problem, Nodes, Listener, Queue&>> search_;
};

template <class T>
T& kept(const SearchSetup& setup) {
  return setup.map.base->table<Kept<T>>().value;
}

// Its memory follows the search, not the map, and it can be traced.
template <class Problem, class Queue = Heap<Waiting<Cost>>>
std::unique_ptr<PagedFinder> make_paged_finder(const SearchSetup& setup, auto&... more) {
  return std::make_unique<BestFirstFinder<Problem, PagedNodes<Cost>, Queue, MaybeTracer>>(
      setup, MaybeTracer{setup.listener}, kept<PagedNodes<Cost>>(setup), kept<Queue>(setup), more...);
}

// Whether there is no listener, and room for a node for every cell.
[[gnu::always_inline]] inline bool can_be_dense(const SearchSetup& setup) {
  return kEdition != Edition::Figures && setup.listener == nullptr &&
         (kept<DenseNodes<Cost>>(setup).size() > 0 || setup.map.has_room(sizeof(DenseNodes<Cost>::Entry)));
}

// It expands the same states in the same order as a paged finder, and sooner.
template <class Problem, class Queue>
std::unique_ptr<Finder> make_dense_finder(const SearchSetup& setup) {
  return std::make_unique<BestFirstFinder<Problem, DenseNodes<Cost>, Queue, Silent>>(
      setup, Silent{}, kept<DenseNodes<Cost>>(setup), kept<Queue>(setup));
}

}  // namespace gridlight::path
