#include "core/path/algorithms.hpp"
#include "core/path/general_finder.hpp"
#include "core/path/movement/table_jumps.hpp"
#include "core/path/solvers/tuned_finders.hpp"

namespace gridlight::path {
namespace {

std::unique_ptr<Finder> make_finder(Context& context, PreparedMap& map, const Plan& plan) {
  if (can_be_tuned(context, map, plan)) return make_tuned_jump_finder(map, plan);
  return make_best_first_finder(context, map, plan, std::make_unique<LookedUpJumps>(context, map, plan));
}

// A table pays for itself after a few queries, but not after one. A map that came with its table is to be solved by it.
int rating(const PreparedMap& map, const Plan& plan) {
  if (map.table.given) return plan.has(kNoDiagonals) ? 0 : 100;
  return !plan.frugal && (map.table.ready || map.has_room(sizeof(Jumps) + 1)) ? 4 : 0;
}

// With diagonals JPS+ is quick enough by itself that preparing ahead leaves the landmarks out.
int rating_with_landmarks(const PreparedMap& map, const Plan& plan) {
  return rating(map, plan) == 4 && Landmarks::are_worthwhile(map, plan, plan.has(kNoDiagonals)) ? 5 : 0;
}

}  // namespace

const Algorithm kJpsPlus{.info = {.name = "jps+",
                                  .help = "Jump point search that looks its jumps up in a table",
                                  .label = "JPS+",
                                  .order = Order::CostPlusEstimate,
                                  .optimal = Optimal::WithAdmissibleEstimate,
                                  .supports = kNoDiagonals,
                                  .prepares = kMoves | kJumpTable,
                                  .options = "heuristic weight ties turns preprocessing",
                                  .steps = "table-jumps",
                                  .solution = "jumps"},
                         .make_finder = make_finder,
                         .rating = rating};

const Algorithm kJpsLandmarks{.info = {.name = "jps+alt",
                                       .help = "JPS+ whose estimate comes from distances to a few far landmarks",
                                       .label = "JPS+ with landmarks",
                                       .order = Order::CostPlusEstimate,
                                       .optimal = Optimal::WithAdmissibleEstimate,
                                       .supports = kNoDiagonals,
                                       .prepares = kMoves | kJumpTable | kLandmarks,
                                       .options = "weight ties turns preprocessing landmarks",
                                       .steps = "table-jumps",
                                       .solution = "jumps"},
                              .make_finder = make_finder,
                              .rating = rating_with_landmarks};

}  // namespace gridlight::path
