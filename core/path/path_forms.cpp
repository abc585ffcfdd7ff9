#include "core/path/path_forms.hpp"

#include "core/path/movement/sight.hpp"

namespace gridlight::path {
namespace {

// A line is tried for each cell up to this far from its corner. Beyond, the lines tried grow by half each time, and the
// first to be blocked is narrowed down by halving, so that a long stretch takes time in proportion to its length.
constexpr size_t kCellByCell = 64;

bool leaps_to(const Route& route, size_t index) { return std::ranges::binary_search(route.leaps, index, std::less{}); }

void append(Route& route, Point point, bool leaps) {
  if (leaps) route.leaps.push_back(static_cast<int32_t>(route.path.size()));
  route.path.push_back(point);
}

// The last cell up to `end` to which a line from `corner` can go. Adds the cells that it looked at to `work`.
size_t end_of_line(const Map& map, StepTable& steps, std::span<const Point> path, size_t corner, size_t end,
                   int64_t& work) {
  size_t clear = corner + 1;
  size_t blocked = end + 1;
  double cheapest = map.cost(map.extent.index(path[clear]));
  while (clear + 1 < blocked) {
    const size_t stride = clear - corner < kCellByCell ? 1 : (clear - corner) / 2;
    const size_t tried = blocked > end ? std::min(clear + stride, end) : (clear + blocked) / 2;
    double least = cheapest;
    for (size_t i = clear + 1; i <= tried; ++i) least = std::min(least, map.cost(map.extent.index(path[i])));
    work += static_cast<int64_t>(tried - corner);
    if (is_in_sight(map, steps, path[corner], path[tried], least)) {
      clear = tried;
      cheapest = least;
    } else {
      blocked = tried;
    }
  }
  return clear;
}

}  // namespace

Task<Route> every_cell_of(Context& context, const Route& route) {
  Route cells;
  for (size_t i = 0; i < route.path.size(); ++i) {
    const Point end = route.path[i];
    const size_t before = cells.path.size();
    if (i == 0 || leaps_to(route, i)) append(cells, end, i > 0);
    for (LineWalk line(cells.path.back(), end); line.at != end; cells.path.push_back(line.at)) line.advance();
    if (context.spend(1 + static_cast<int64_t>(cells.path.size() - before) / 4)) co_await context.pause();
  }
  co_return cells;
}

void keep_corners(Route& route) {
  const std::vector<Point>& path = route.path;
  Route corners;
  for (size_t i = 0; i < path.size(); ++i) {
    const bool leaps = leaps_to(route, i);
    if (i > 0 && i + 1 < path.size() && !leaps && !leaps_to(route, i + 1)) {
      const Point in = path[i] - path[i - 1];
      const Point out = path[i + 1] - path[i];
      if (unit_of(in) == unit_of(out) && in.x * out.y == in.y * out.x) continue;
    }
    append(corners, path[i], leaps);
  }
  route = std::move(corners);
}

Task<SmoothedRoute> smoothed(Context& context, const Map& map, StepTable& steps, const Route& route) {
  const std::vector<Point>& path = route.path;
  SmoothedRoute taut;
  taut.path.push_back(path[0]);
  auto leap = route.leaps.begin();
  for (size_t corner = 0; corner + 1 < path.size();) {
    const size_t end = leap == route.leaps.end() ? path.size() - 1 : *leap - 1;
    const bool leaps = corner == end;
    int64_t work = 0;
    const size_t next = leaps ? *leap++ : end_of_line(map, steps, path, corner, end, work);
    append(taut, path[next], leaps);
    if (!leaps) taut.length += length_of(path[next] - path[corner]);
    corner = next;
    if (context.spend(1 + work / 4)) co_await context.pause();
  }
  co_return taut;
}

}  // namespace gridlight::path
