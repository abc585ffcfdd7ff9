#include "core/path/solvers/finder.hpp"

namespace gridlight::path {

void append_runs(const PreparedMap& map, std::span<const Cell> cells, Trail& trail) {
  std::vector<Point>& path = trail.route.path;
  const char* const costs = map.digit_costs();
  const size_t written = path.size();
  path.resize(written + 2 * cells.size());
  Point* end = path.data() + written;
  Point last = end[-1];
  for (size_t i = cells.size() - 1; i > 0; --i) {
    const Point next = map.geometry.point(cells[i - 1]);
    const Point gap = next - last;
    const int across = shorter_side(gap);
    const int along = longer_side(gap) - across;
    if (across > 0 && along > 0) *end++ = last + unit_of(gap) * across;
    *end++ = last = next;
    const int cost = costs == nullptr ? 1 : costs[cells[i - 1]];
    trail.straight += along * cost;
    trail.diagonal += across * cost;
  }
  path.resize(end - path.data());
}

}  // namespace gridlight::path
