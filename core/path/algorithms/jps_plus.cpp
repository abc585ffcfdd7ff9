#include "core/path/algorithms.hpp"
#include "core/path/general_finder.hpp"
#include "core/path/movement/table_jumps.hpp"
#include "core/path/solvers/tuned_finders.hpp"

namespace gridlight::path {
namespace {

std::unique_ptr<Finder> make_finder(Context& context, PreparedMap& map, const Plan& plan) {
  if (can_be_tuned(context, map, plan)) return make_tuned_jump_finder(map, plan);
  return make_best_first_finder(context, map, plan, std::make_unique<LookedUpJumps>(context, map, plan.turns));
}

// A table pays for itself after a few queries, but not after one. A map that came with its table is to be solved by it.
int rating(const PreparedMap& map, bool frugal) {
  if (map.table.given) return 100;
  return !frugal && (map.table.ready || map.has_room(sizeof(Jumps) + 1)) ? 3 : 0;
}

}  // namespace

const Algorithm kJpsPlus{.info = {.name = "jps+",
                                  .help = "Jump point search that looks its jumps up in a table",
                                  .label = "JPS+",
                                  .order = Order::CostPlusEstimate,
                                  .optimal = Optimal::WithAdmissibleEstimate,
                                  .prepares = kMoves | kJumpTable,
                                  .options = "heuristic weight ties turns preprocessing",
                                  .steps = "table-jumps",
                                  .solution = "jumps"},
                         .make_finder = make_finder,
                         .rating = rating};

}  // namespace gridlight::path
