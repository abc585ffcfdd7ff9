#include "core/path/endpoints.hpp"

#include "core/text/rows.hpp"

namespace gridlight::path {
namespace {

int32_t squared(Point gap) { return gap.x * gap.x + gap.y * gap.y; }

Task<Point> farthest_in(Run& run, const Atlas& atlas, int32_t region, Point from) {
  Point best = from;
  int32_t longest = -1;
  for (Point at; at.y < atlas.map.extent.height; ++at.y) {
    for (at.x = 0; at.x < atlas.map.extent.width; ++at.x) {
      if (atlas.region_of(at) != region || squared(at - from) <= longest) continue;
      longest = squared(at - from);
      best = at;
    }
    if (run.spend(at.x / 8 + 1)) co_await run.pause();
  }
  co_return best;
}

}  // namespace

Expected<void> check_inside(const Map& map, Point cell, std::string_view role) {
  if (map.extent.contains(cell)) return {};
  return bad_input({}, concat({role, " ", cell.x, ",", cell.y, " outside the map"}), any_cell_of(map.extent));
}

Expected<Endpoints> endpoints_of(const Options& options, const Map& map) {
  Endpoints endpoints{options.has(kStartOption.name) ? options.point(kStartOption) : map.start};
  if (options.has(kGoalsOption.name)) endpoints.goals = options.points(kGoalsOption);
  if (const auto goal = options.point(kGoalOption)) endpoints.goals.push_back(*goal);
  if (endpoints.goals.empty() && !options.has(kGoalsOption.name)) endpoints.goals = map.goals;
  auto inside = check_inside(map, endpoints.start.value_or(Point{}), "the start");
  for (const Point goal : endpoints.goals) {
    if (inside) inside = check_inside(map, goal, "the goal");
  }
  if (!inside) return failure(inside);
  return endpoints;
}

Expected<Endpoints> both_endpoints_of(const Options& options, const Map& map) {
  auto endpoints = endpoints_of(options, map);
  if (!endpoints || (endpoints->start && !endpoints->goals.empty())) return endpoints;
  return bad_input({}, endpoints->start ? "no goal" : "no start",
                   "both a start and a goal: S and G in the map, or the options start and goal");
}

Task<Point> nearest_reachable(Run& run, const Atlas& atlas, Point start, std::span<const Point> goals) {
  const int32_t region = atlas.region_of(start);
  Point best = start;
  int32_t shortest = INT32_MAX;
  for (const Point goal : goals) {
    // Rows alternate outwards from the goal's, until none can hold a nearer cell.
    for (int32_t away = 0; away * away <= shortest && away < atlas.map.extent.height; away = away < 0 ? -away : ~away) {
      for (Point at{0, goal.y + away}; atlas.map.extent.contains(at); ++at.x) {
        const int32_t gap = squared(at - goal);
        if (gap > shortest || atlas.region_of(at) != region) continue;
        if (gap < shortest || squared(at - start) < squared(best - start)) best = at;
        shortest = gap;
      }
      if (run.spend(atlas.map.extent.width / 8 + 1)) co_await run.pause();
    }
  }
  co_return best;
}

Task<bool> place_endpoints(Run& run, const Atlas& atlas, Endpoints& endpoints) {
  auto& [start, goals] = endpoints;
  const auto anchor = start || goals.empty() ? start : goals[0];
  const int32_t region = anchor && atlas.map.is_open(*anchor) ? atlas.region_of(*anchor) : atlas.regions.largest();
  if (region == kNoRegion) co_return false;
  const Point corner{atlas.map.extent.width, atlas.map.extent.height};
  if (!start) start = co_await farthest_in(run, atlas, region, anchor.value_or(corner));
  if (goals.empty()) goals.push_back(co_await farthest_in(run, atlas, region, *start));
  co_return true;
}

}  // namespace gridlight::path
