#include "core/path/algorithms.hpp"
#include "core/path/events.hpp"
#include "core/path/general_finder.hpp"
#include "core/path/movement/rule_steps.hpp"
#include "core/path/movement/sight.hpp"

namespace gridlight::path {
namespace {

// Theta* (Nash, Daniel, Koenig and Felner, 2007). Where the parent can see the end of a step, the line between them
// takes the step's place.
class SightLines final : public RuleSteps {
 public:
  SightLines(Context& context, PreparedMap& map, const Plan& plan) : RuleSteps(context, map, plan, false) {}

  void append_way(std::span<const Cell> cells, Trail& trail) override {
    for (size_t i = cells.size() - 1; i > 0; --i) {
      trail.slanting += length_of(geometry_.point(cells[i - 1]) - geometry_.point(cells[i]));
      trail.route.path.push_back(geometry_.point(cells[i - 1]));
    }
  }

 private:
  void list_moves(Cell cell, Cell parent) override {
    RuleSteps::list_moves(cell, parent);
    if (parent == cell) return;
    const Point from = geometry_.point(parent);
    for (Move& move : moves_) {
      // No line can better what the parent has offered already.
      if (nodes->contains(move.to) && ((*nodes)[move.to].closed || (*nodes)[move.to].parent == parent)) continue;
      const Point to = geometry_.point(move.to);
      const bool is_clear = is_in_sight(map_.map, steps_, from, to);
      work += longer_side(to - from) / 2;
      context_.record({.type = kSight,
                       .parent = int32_t(parent),
                       .cell = int32_t(move.to),
                       .waiting = waiting,
                       .detail = is_clear});
      if (is_clear) move = {move.to, fixed(length_of(to - from)), true};
    }
  }
};

std::unique_ptr<Finder> make_finder(Context& context, PreparedMap& map, const Plan& plan) {
  return make_best_first_finder(context, map, plan, std::make_unique<SightLines>(context, map, plan));
}

}  // namespace

const Algorithm kTheta{.info = {.name = "theta",
                                .help = "A* that goes straight to any cell in sight, at any angle",
                                .label = "Theta*",
                                .order = Order::CostPlusEstimate,
                                .optimal = Optimal::Never,
                                .supports = kSeveralGoals | kNoDiagonals | kThinWalls | kOneWayCells | kUnitSize,
                                .prepares = kMoves,
                                .options = "heuristic weight ties",
                                .steps = "sight-lines",
                                .solution = "lines"},
                       .make_finder = make_finder,
                       .estimate = Heuristic::Euclidean,
                       .any_angle = true};

}  // namespace gridlight::path
