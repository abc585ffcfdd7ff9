#include "core/path/endpoints.hpp"

#include "core/map/grid_map.hpp"
#include "core/path/tables/region_labels.hpp"

namespace gridlight::path {
namespace {

Task<Point> farthest_in(Context& context, Extent extent, const RegionLabels& labels, int32_t region, Point from) {
  Point best = from;
  int32_t longest = -1;
  for (Point at; at.y < extent.height; ++at.y) {
    for (at.x = 0; at.x < extent.width; ++at.x) {
      if (labels.of(at) != region || squared(at - from) <= longest) continue;
      longest = squared(at - from);
      best = at;
    }
    if (context.spend(at.x / 8 + 1)) co_await context.pause();
  }
  co_return best;
}

}  // namespace

Expected<void> check_endpoints(const Map& map, std::optional<Point> start, std::span<const Point> goals) {
  if (start && !map.extent.contains(*start)) return check_inside(map, *start, "the start");
  for (const Point goal : goals) {
    if (!map.extent.contains(goal)) return check_inside(map, goal, "the goal");
  }
  return {};
}

Expected<void> check_both_endpoints(const Map& map, std::optional<Point> start, std::span<const Point> goals) {
  auto inside = check_endpoints(map, start, goals);
  if (!inside || (start && !goals.empty())) return inside;
  return bad_input({}, start ? "no goal" : "no start",
                   "both a start and a goal: S and G in the map, or the options start and goal");
}

Task<Expected<void>> place_endpoints(Context& context, PreparedMap& map, const Endpoints& given, Placement& result) {
  if (auto inside = check_endpoints(map.map, given.start, given.goals); !inside) co_return inside;
  auto& labels = map.table<RegionLabels>(Plan{.steps = {.hex = map.map.hex}});
  Preparation progress;
  if (!co_await map.update(context, labels, progress)) {
    result.end_out_of_memory();
    co_return Expected<void>();
  }
  Endpoints& ends = result.endpoints = given;
  const auto anchor = ends.start || ends.goals.empty() ? ends.start : ends.goals[0];
  const int32_t region = anchor && map.map.is_open(*anchor) ? labels.of(*anchor) : labels.regions.largest();
  if (region == kNoRegion) co_return refuse("the map has no floor cell for a path");
  const Point corner{map.map.extent.width, map.map.extent.height};
  if (!ends.start) ends.start = co_await farthest_in(context, map.map.extent, labels, region, anchor.value_or(corner));
  if (ends.goals.empty()) {
    const Point goal = co_await farthest_in(context, map.map.extent, labels, region, *ends.start);
    ends.goals.push_back(goal);
  }
  result.end_solved(0);
  co_return Expected<void>();
}

}  // namespace gridlight::path
