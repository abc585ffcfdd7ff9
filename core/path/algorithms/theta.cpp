#include "core/path/events.hpp"
#include "core/path/movement/sight.hpp"
#include "core/path/search/step_problem.hpp"

namespace gridlight::path {
namespace {

// Theta* (Nash, Daniel, Koenig and Felner, 2007). Where the parent can see the end of a step, the line between them
// takes the step's place.
class SightLines : public StepProblem {
 public:
  SightLines(const SearchSetup& setup, PagedNodes<Cost>& nodes)
      : StepProblem(setup), nodes_(nodes), sight_(setup.map, setup.plan) {
    stretch = 16;
  }

  [[gnu::always_inline]] Cost estimate(Cell cell) const { return estimate_.straight_line(cell); }

  // Which neighbours are worth a look is hard to predict, so those are first listed without a branch. No line can
  // improve on what the parent has offered already.
  void successors(Cell cell, Cell parent, auto visit) const {
    const Cost so_far = nodes_[cell].cost;
    std::array<Move, kAllDirections.size() + 1> moves;
    Move* end = moves.data();
    steps.for_each<Steps::kUniform>(cell, 0, [&](Cell to, Cost cost, int /*way*/) __attribute__((always_inline)) {
      const Node<Cost>& known = nodes_[to];
      *end = {cost, to, static_cast<bool>(int{parent != cell} & int{known.parent != parent})};
      end += int{!known.closed} & (int{known.parent != parent} | int{so_far + cost < known.cost});
    });
    if (!is_deaf(tracer_)) tell_lines(parent, {moves.data(), end});
    const Point from = geometry.point(parent);
    const Cost before = nodes_[parent].cost;
    for (auto [cost, to, tries_line] : std::span(moves.data(), end)) {
      if (tries_line) {
        const Point there = geometry.point(to);
        const Cost line = scaled(kDecimalUnit, length_of(there - from));
        const Node<Cost>& known = nodes_[to];
        if (known.parent != kNoNode && known.cost <= std::min(before + line, so_far + cost)) continue;
        extra_work += longer_side(there - from) / 16;
        tries_line = sight_.is_clear(from, there);
        if (tries_line) cost = line;
      }
      visit(to, cost, tries_line);
    }
  }

  void append_path(std::span<const Cell> cells, Trail& trail) const {
    for (size_t i = cells.size() - 1; i > 0; --i) {
      trail.slanting += length_of(geometry.point(cells[i - 1]) - geometry.point(cells[i]));
      trail.route.path.push_back(geometry.point(cells[i - 1]));
    }
  }

 private:
  struct Move {
    Cost cost;
    Cell to;
    bool tries_line;
  };

  // A listener hears of all of a cell's lines before any is offered.
  [[gnu::noinline]] void tell_lines(Cell parent, std::span<const Move> moves) const {
    for (const Move& move : moves) {
      if (!move.tries_line) continue;
      const bool is_clear = sight_.is_clear(geometry.point(parent), geometry.point(move.to));
      tracer_.record({.type = kSight,
                      .parent = int32_t(parent),
                      .cell = int32_t(move.to),
                      .waiting = waiting_,
                      .detail = is_clear});
    }
  }

  PagedNodes<Cost>& nodes_;
  Sight sight_;
};

std::unique_ptr<Finder> make_finder(const SearchSetup& setup) {
  return make_paged_finder<SightLines, StepQueue>(setup, kept<PagedNodes<Cost>>(setup));
}

}  // namespace

extern const Algorithm kTheta{.info = {.name = "theta",
                                       .help = "A* that goes straight to any cell in sight, at any angle",
                                       .label = "Theta*",
                                       .order = Order::CostPlusEstimate,
                                       .optimal = Optimal::Never,
                                       .supports = kSeveralGoals | kNoDiagonals | kThinWalls | kOneWayCells | kUnitSize,
                                       .prepares = "moves",
                                       .options = "heuristic weight ties",
                                       .steps = "sight-lines",
                                       .solution = "lines"},
                              .list_tables = list_step_tables,
                              .make_finder = make_finder,
                              .estimate = Heuristic::Euclidean,
                              .any_angle = true};

}  // namespace gridlight::path
