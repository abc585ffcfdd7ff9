#include "core/path/search/step_problem.hpp"

#include "core/search/uninformed.hpp"

namespace gridlight::path {
namespace {

class UninformedFinder final : public PagedFinder {
 public:
  explicit UninformedFinder(const SearchSetup& setup)
      : PagedFinder(kept<PagedNodes<Cost>>(setup)),
        problem_(setup),
        memory_(setup.context.memory),
        tracer_{setup.listener},
        frontier_(setup.plan.order == Order::Queue ? Frontier::Queue : Frontier::Stack) {
    problem = &problem_;
    problem_.allows_packing = true;
  }

  Progress step(int expansions) override {
    const Progress progress = search_->advance(expansions);
    counts = search_->counts();
    last = search_->current();
    return progress;
  }

  void append_path(std::span<const NodeId> states, Trail& trail) override { problem_.append_path(states, trail); }

 private:
  bool restart() override {
    search_.emplace(problem_, nodes, memory_, tracer_, frontier_);
    return true;
  }

  StepProblem problem_;
  MemoryBudget& memory_;
  MaybeTracer tracer_;
  Frontier frontier_;
  std::optional<Uninformed<StepProblem, PagedNodes<Cost>, MaybeTracer>> search_;
};

}  // namespace

// A bucket is about a hundredth of a typical step.
StepProblem::StepProblem(const SearchSetup& setup, bool backward)
    : GridProblem(setup, backward), steps(setup.map, setup.plan, backward) {
  layers = setup.plan.has(kTurnCost) ? kHeadings : 1;
  bucket_shift = std::bit_width(scale.step_at(0.5) + scaled(scale.unit, setup.plan.turn_cost / 2)) - 8;
}

void list_step_tables(const SearchSetup& setup, TableList& tables) {
  tables.push_back(&Moves::of(setup.map, setup.plan));
  if (CostBands* bands = cost_bands_of(setup.map, setup.plan)) tables.push_back(bands);
}

void list_two_way_tables(const SearchSetup& setup, TableList& tables) {
  list_step_tables(setup, tables);
  tables.push_back(&Moves::of(setup.map, setup.plan, true));
}

std::unique_ptr<Finder> make_uninformed_finder(const SearchSetup& setup) {
  return std::make_unique<UninformedFinder>(setup);
}

}  // namespace gridlight::path
