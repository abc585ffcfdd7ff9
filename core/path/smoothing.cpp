#include "core/path/smoothing.hpp"

#include "core/path/geometry.hpp"

namespace gridlight::path {
namespace {

// Walks every cell that the line between two centres touches. `lead` says which border the line crosses next.
bool is_clear(const Map& map, Point from, Point to, int dearest) {
  const auto allowed = [&](Point at) { return map.is_open(at) && map.cost(map.extent.index(at)) <= dearest; };
  const Point step = unit_of(to - from);
  const int across = std::abs(to.x - from.x);
  const int down = std::abs(to.y - from.y);
  for (int lead = across - down; from != to;) {
    if (lead == 0 && !(allowed({from.x + step.x, from.y}) && allowed({from.x, from.y + step.y}))) return false;
    const Point move{lead >= 0 ? 1 : 0, lead <= 0 ? 1 : 0};
    from = from + Point{move.x * step.x, move.y * step.y};
    lead += 2 * (move.y * across - move.x * down);
    if (!allowed(from)) return false;
  }
  return true;
}

}  // namespace

Task<std::vector<Point>> smoothed(Run& run, const Map& map, std::span<const Point> path) {
  std::vector<Point> corners{path[0]};
  Point at = path[0];
  int cheapest = INT32_MAX;  // Since the last corner.
  for (const Point node : path) {
    while (at != node) {
      const Point next = at + unit_of(node - at);
      const int cost = map.cost(map.extent.index(next));
      cheapest = std::min(cheapest, cost);
      if (at != corners.back() && !is_clear(map, corners.back(), next, cheapest)) {
        corners.push_back(at);
        cheapest = cost;
      }
      at = next;
      if (run.spend(1 + longer_side(at - corners.back()) / 4)) co_await run.pause();
    }
  }
  if (at != corners.back()) corners.push_back(at);
  co_return corners;
}

}  // namespace gridlight::path
