// The searches that go a step at a time. One problem serves every movement rule.
#pragma once

#include "core/path/movement/steps.hpp"
#include "core/path/search/best_first_finder.hpp"

namespace gridlight::path {

class StepProblem : public GridProblem {
 public:
  explicit StepProblem(const SearchSetup& setup, bool backward = false);

  [[gnu::always_inline]] void successors(State state, State parent, auto visit) const {
    steps.for_each(state, steps.tried_by(parent, state),
                   [&](State to, Cost cost, int /*way*/) __attribute__((always_inline)) { visit(to, cost); });
  }
  void append_path(std::span<const State> states, Trail& trail) const { steps.append_path(states, trail); }

  const Steps steps;
};

// What a StepProblem reads; and with the second, one that goes backward too.
void list_step_tables(const SearchSetup& setup, TableList& tables);
void list_two_way_tables(const SearchSetup& setup, TableList& tables);

// Best-first, by the plan's order.
std::unique_ptr<Finder> make_step_finder(const SearchSetup& setup);
// The same for a search whose steps are not promised to be the textbook's: it leaves out each heading of a cell that is
// no cheaper than turning to it from another.
std::unique_ptr<Finder> make_pruning_step_finder(const SearchSetup& setup);

// Steps give many equal priorities.
using StepQueue = BucketQueue<Buckets::Crowded>;

struct StepOptions {
  bool backward = false;
  bool prunes_headings = false;
};
std::unique_ptr<PagedFinder> make_paged_step_finder(const SearchSetup& setup, PagedNodes<Cost>& nodes, StepQueue& queue,
                                                    StepOptions options);

// Breadth-first or depth-first, by the plan's order.
std::unique_ptr<Finder> make_uninformed_finder(const SearchSetup& setup);

}  // namespace gridlight::path
