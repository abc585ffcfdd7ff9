#include "core/path/algorithms.hpp"
#include "core/path/general_finder.hpp"

namespace gridlight::path {
namespace {

int rating(const PreparedMap& map, const Plan& plan) { return Landmarks::are_worthwhile(map, plan, true) ? 2 : 0; }

}  // namespace

// Any rule that only takes steps away, or makes them dearer, leaves the bounds true. Thin walls would too, but the
// landmarks would not know of them.
const Algorithm kAlt{.info = {.name = "alt",
                              .help = "A* whose estimate comes from distances to a few far landmarks",
                              .label = "A* with landmarks",
                              .order = Order::CostPlusEstimate,
                              .optimal = Optimal::WithAdmissibleEstimate,
                              .supports = kEveryFeature & ~(kSeveralGoals | kThinWalls | kWrap | kPortals | kHex),
                              .prepares = kMoves | kLandmarks,
                              .options = "weight landmarks"},
                     .make_finder = make_stepping_finder,
                     .rating = rating,
                     .ties = Ties::LastIn};

}  // namespace gridlight::path
