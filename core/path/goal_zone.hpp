// The cells at which a path may end under the rule `within`.
#pragma once

#include "core/map/map.hpp"
#include "core/memory/buffer.hpp"
#include "core/path/model/plan.hpp"

namespace gridlight::path {

// Adds the places at which the unit is within the plan's number of steps of a goal, whatever stands between. Given a
// start, it leaves out those that a path from there cannot be the first to enter. False if memory is short.
[[nodiscard]] bool add_goal_zone(const Map& map, const Plan& plan, std::span<const Point> goals, const Point* start,
                                 Buffer<Point>& zone);

}  // namespace gridlight::path
