// A query as a reader's own search sees it. A state is a column and a row; with a turn cost, also 0 for the start's
// heading or the direction of the last step, from 1 for north clockwise to 8.
#pragma once

#include "core/judge/state_space.hpp"
#include "core/path/prepared_map.hpp"

namespace gridlight::path {

// The query has its start and goals. `estimates` is a reader's own, by cell, or empty. Null if memory is short.
Task<Expected<std::unique_ptr<judge::StateSpace>>> open_state_space(Context& context, PreparedMap& map, PathQuery query,
                                                                    std::vector<double> estimates = {});

struct EstimateCheck {
  std::vector<Point> overestimates;  // The cells whose estimate is more than the cheapest way to a goal.
  std::vector<Point> inconsistent;   // Those whose estimate falls by more than a move from them costs.
};

// Of a space with no turn cost. `to_goal` is a flow field's costs.
Task<EstimateCheck> check_estimate(Context& context, judge::StateSpace& space, const Map& map,
                                   std::span<const double> to_goal);

}  // namespace gridlight::path
