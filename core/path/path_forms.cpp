#include "core/path/path_forms.hpp"

#include "core/path/movement/sight.hpp"

namespace gridlight::path {
namespace {

// A line is tried for each cell up to this far from its corner. Beyond, the lines tried grow by half each time, and the
// first to be blocked is narrowed down by halving, so that a long stretch takes time in proportion to its length.
constexpr size_t kCellByCell = 64;

void append(Route& route, Point point, bool leaps) {
  if (leaps) route.leaps.push_back(static_cast<int32_t>(route.path.size()));
  route.path.push_back(point);
}

// The last cell up to `end` to which a line from `corner` can go. Adds the cells that it looked at to `work`.
size_t end_of_line(const Map& map, const Sight& sight, std::span<const Point> path, size_t corner, size_t end,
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
    if (sight.is_clear(path[corner], path[tried], least)) {
      clear = tried;
      cheapest = least;
    } else {
      blocked = tried;
    }
  }
  return clear;
}

}  // namespace

Task<bool> add_forms(const SearchSetup& setup, const PathQuery& query, double cost, PathSolution& solution) {
  Context& context = setup.context;
  const bool is_lines = setup.plan.algorithm->any_angle;
  if (query.smooth) solution.smoothed = SmoothedRoute{is_lines ? solution : Route(), is_lines ? cost : 0};
  if (is_lines && query.form != PathForm::EveryCell) co_return true;

  Route cells;
  auto leap = solution.leaps.cbegin();
  for (size_t i = 0; i < solution.path.size(); ++i) {
    const Point end = solution.path[i];
    const size_t before = cells.path.size();
    const bool leaps = leap != solution.leaps.end() && *leap == i;
    if (i == 0 || leaps) append(cells, end, leaps);
    leap += leaps ? 1 : 0;
    for (LineWalk line(cells.path.back(), end); line.at != end; cells.path.push_back(line.at)) line.advance();
    if (context.spend(1 + static_cast<int64_t>(cells.path.size() - before) / 4)) co_await context.pause();
  }
  if (is_lines) {
    solution.path = std::move(cells.path);
    co_return true;
  }

  const Sight sight(setup.map, setup.plan);
  const std::vector<Point>& path = cells.path;
  SmoothedRoute& smoothed = *solution.smoothed;
  smoothed.path.push_back(path[0]);
  leap = cells.leaps.begin();
  for (size_t corner = 0; corner + 1 < path.size();) {
    const size_t end = leap == cells.leaps.end() ? path.size() - 1 : *leap - 1;
    const bool leaps = corner == end;
    int64_t work = 0;
    const size_t next = leaps ? *leap++ : end_of_line(setup.map.map, sight, path, corner, end, work);
    append(smoothed, path[next], leaps);
    if (!leaps) smoothed.length += length_of(path[next] - path[corner]);
    corner = next;
    if (context.spend(1 + work / 4)) co_await context.pause();
  }
  co_return true;
}

}  // namespace gridlight::path
