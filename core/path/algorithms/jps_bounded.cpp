#include "core/path/algorithms.hpp"
#include "core/path/events.hpp"
#include "core/path/general_finder.hpp"
#include "core/path/solvers/tuned_finders.hpp"

namespace gridlight::path {
namespace {

class JumpsWithinBounds final : public Movement {
 public:
  using Movement::Movement;

 private:
  void list_moves(Cell cell, Cell /*parent*/) override {
    for_each_bounded_jump(
        geometry_, map_.table.from.data(), map_.bounds, cell, goal,
        [&](Cell to, Cost cost) { moves_.push_back({to, cost}); },
        [&](Cell dropped) {
          context_.record({.type = kRuledOut, .parent = int32_t(cell), .cell = int32_t(dropped), .waiting = waiting});
        });
  }
};

std::unique_ptr<Finder> make_finder(Context& context, PreparedMap& map, const Plan& plan) {
  if (can_be_tuned(context, map, plan)) return make_tuned_bounded_finder(map, plan);
  return make_best_first_finder(context, map, plan, std::make_unique<JumpsWithinBounds>(context, map));
}

// Its bounds take far too long to be made unasked.
int rating(const PreparedMap& map, const Plan& plan) { return !plan.frugal && map.bounds.ready ? 6 : 0; }

}  // namespace

const Algorithm kJpsBounded{.info = {.name = "jps+bb",
                                     .help = "JPS+ that drops every jump whose goal bounds miss the goal",
                                     .label = "JPS+ with bounds",
                                     .order = Order::CostPlusEstimate,
                                     .optimal = Optimal::WithAdmissibleEstimate,
                                     .prepares = kMoves | kJumpTable | kGoalBounds,
                                     .options = "heuristic weight ties preprocessing",
                                     .steps = "bounded-jumps",
                                     .solution = "jumps"},
                            .make_finder = make_finder,
                            .rating = rating};

}  // namespace gridlight::path
