#include "core/judge/estimate_check.hpp"

#include "core/judge/follower.hpp"

namespace gridlight::judge {

Task<EstimateCheck> check_estimate(Context& context, const StateSpace& space, Extent extent,
                                   std::span<const double> to_goal) {
  EstimateCheck check;
  for (int32_t cell = 0; cell < extent.area(); ++cell) {
    const Point at = extent.point(cell);
    const auto state = space.parse(std::array{at.x, at.y});
    if (!state) continue;
    const double estimate = space.heuristic(*state);
    const auto undercuts = [&](const StateSpace::Move& move) {
      return is_less(space.length_of(move.cost) + space.heuristic(move.to), estimate);
    };
    if (is_less(to_goal[cell], estimate)) check.overestimates.push_back(at);
    if (std::ranges::any_of(space.moves_from(*state), undercuts)) check.inconsistent.push_back(at);
    if (context.spend(20)) co_await context.pause();
  }
  co_return check;
}

}  // namespace gridlight::judge
