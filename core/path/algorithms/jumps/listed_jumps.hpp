// Jumps of any kind as one problem, for the searches that are traced or short of memory. A cell's jumps are all found
// before any is offered, which is the order of the trace.
#pragma once

#include "core/path/search/best_first_finder.hpp"

namespace gridlight::path {

class ListedJumps : public GridProblem {
 public:
  struct Jump {
    Cell to;
    Cost cost;
  };
  using Lister = void (*)(const ListedJumps& problem, Cell cell, Cell parent);

  ListedJumps(const SearchSetup& setup, Lister lister)
      : GridProblem(setup), map(setup.map), plan(setup.plan), lister_(lister) {
    allows_packing = true;
  }

  void successors(Cell cell, Cell parent, auto visit) const {
    jumps_.clear();
    lister_(*this, cell, parent);
    for (const Jump jump : jumps_) visit(jump.to, jump.cost);
  }

  // For the lister.

  void add(Cell to, Cost cost) const { jumps_.push_back({to, cost}); }
  Point goal() const { return goal_; }
  EventListener* listener() const { return tracer_.listener; }
  void record(Event event, std::span<const int32_t> payload = {}) const {
    event.waiting = waiting_;
    tracer_.record(event, payload);
  }

  MapTables& map;
  const Plan& plan;

 private:
  Lister lister_;
  mutable std::vector<Jump> jumps_;
};

std::unique_ptr<PagedFinder> make_listed_jump_finder(const SearchSetup& setup, ListedJumps::Lister lister);

}  // namespace gridlight::path
