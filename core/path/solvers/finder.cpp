#include "core/path/solvers/finder.hpp"

#include <numbers>

namespace gridlight::path {

// Straight and diagonal steps are counted apart, so that the cost is rounded only once.
double Finder::write_path(const Map& map, std::vector<Point>& path) {
  corners_.clear();
  append_nodes(corners_);
  path.resize(2 * corners_.size());
  Point* end = path.data();
  Point last = corners_[0];
  int64_t straight = 0;
  int64_t diagonal = 0;
  for (const Point next : corners_) {
    const Point gap = next - last;
    const int across = shorter_side(gap);
    const int along = longer_side(gap) - across;
    if (across > 0 && along > 0) *end++ = last + unit_of(gap) * across;
    *end++ = last = next;
    const int cost = map.cost(map.extent.index(next));
    straight += along * cost;
    diagonal += across * cost;
  }
  path.resize(end - path.data());
  return static_cast<double>(straight) + static_cast<double>(diagonal) * std::numbers::sqrt2;
}

}  // namespace gridlight::path
