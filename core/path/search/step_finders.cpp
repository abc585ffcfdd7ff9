// Best-first search over steps, compiled for each store of nodes.
#include "core/path/search/step_problem.hpp"

namespace gridlight::path {
namespace {

// With no turn cost, a state is a cell.
template <Steps::Rules kRules>
struct CellSteps : StepProblem {
  using StepProblem::StepProblem;

  [[gnu::always_inline]] bool is_goal(Cell cell) const {
    return kRules == Steps::kUniform ? cell == target_ : GridProblem::is_goal(cell);
  }
  [[gnu::always_inline]] Cost estimate(Cell cell) const {
    return kRules == Steps::kUniform ? estimate_.plain(cell) : estimate_(cell);
  }
  [[gnu::always_inline]] void successors(Cell cell, Cell parent, auto visit) const {
    steps.for_each<kRules>(cell, steps.tried_by<kRules>(parent, cell),
                           [&](Cell to, Cost cost, int /*way*/) __attribute__((always_inline)) { visit(to, cost); });
  }
};

// To prune, it keeps a layer of nodes beyond the headings: for each cell, the least cost of any heading, with that
// heading in place of a parent.
class HeadingSteps : public StepProblem {
 public:
  HeadingSteps(const SearchSetup& setup, PagedNodes<Cost>& nodes, StepOptions options)
      : StepProblem(setup, options.backward), nodes_(nodes), prunes_(options.prunes_headings && layers > 1) {
    if (prunes_) ++layers;
    allows_packing = true;
  }

  [[gnu::always_inline]] Cost estimate(State state) const {
    const uint32_t layer = state < area ? 0 : state / area;
    return estimate_(state - layer * area, layer);
  }

  [[gnu::always_inline]] void successors(State state, State parent, auto visit) const {
    const Cost so_far = nodes_[state].cost;
    if (prunes_ && was_overtaken(state, so_far)) return;
    StepProblem::successors(state, parent, [&](State to, Cost cost) __attribute__((always_inline)) {
      if (!prunes_ || is_worth_reaching(to, so_far + cost)) visit(to, cost);
    });
  }

 private:
  [[gnu::always_inline]] bool is_worth_reaching(State state, Cost cost) const {
    const uint32_t layer = state / area;
    const auto [id, fresh] = nodes_.find_or_add(state + (kHeadings - layer) * area);
    if (id == kNoNode) return true;
    Node<Cost>& best = nodes_[id];
    if (!fresh && cost >= best.cost) return cost < best.cost + steps.turn_cost(best.parent, layer);
    best = {.cost = cost, .parent = layer};
    return true;
  }

  // By a cheaper heading that was found while it was on the frontier.
  [[gnu::always_inline]] bool was_overtaken(State state, Cost cost) const {
    const uint32_t layer = state / area;
    const Node<Cost>& best = nodes_[state + (kHeadings - layer) * area];
    return best.parent != kNoNode && best.cost < cost && best.cost + steps.turn_cost(best.parent, layer) <= cost;
  }

  PagedNodes<Cost>& nodes_;
  bool prunes_;
};

// A turn cost multiplies the nodes, and few of them are reached, so they come in pages.
std::unique_ptr<Finder> make_finder(const SearchSetup& setup, bool prunes_headings) {
  const bool is_uniform = PlainProblem::has_plain_estimate(setup.plan);
  if (!setup.plan.has(kTurnCost) && (is_uniform || !is_for_games()) && can_be_dense(setup)) {
    if (is_uniform) return make_dense_finder<CellSteps<Steps::kUniform>, StepQueue>(setup);
    return make_dense_finder<CellSteps<Steps::kNoTurns>, StepQueue>(setup);
  }
  return make_paged_step_finder(setup, kept<PagedNodes<Cost>>(setup), kept<StepQueue>(setup),
                                {.prunes_headings = prunes_headings});
}

}  // namespace

std::unique_ptr<PagedFinder> make_paged_step_finder(const SearchSetup& setup, PagedNodes<Cost>& nodes, StepQueue& queue,
                                                    StepOptions options) {
  return std::make_unique<BestFirstFinder<HeadingSteps, PagedNodes<Cost>, StepQueue, MaybeTracer>>(
      setup, MaybeTracer{setup.listener}, nodes, queue, nodes, options);
}

std::unique_ptr<Finder> make_step_finder(const SearchSetup& setup) { return make_finder(setup, false); }

std::unique_ptr<Finder> make_pruning_step_finder(const SearchSetup& setup) { return make_finder(setup, true); }

}  // namespace gridlight::path
