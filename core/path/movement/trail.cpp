#include "core/path/movement/trail.hpp"

#include "core/grid/simd.hpp"

namespace gridlight::path {
namespace {

// Four cells at a time, so it may write three past its end, where the next run or nothing follows.
[[gnu::always_inline]] inline Point* write_run(Point* end, Point step, int count) {
  const U32x4 stride{uint32_t(step.x), uint32_t(step.y), uint32_t(step.x), uint32_t(step.y)};
  const Point first = end[-1] + step;
  U32x4 pair{uint32_t(first.x), uint32_t(first.y), uint32_t(first.x + step.x), uint32_t(first.y + step.y)};
#pragma clang loop unroll(disable)
  for (int i = 0; i < count; i += 4, pair += stride * 4) {
    store_vector(end + i, pair);
    store_vector(end + i + 2, pair + stride * 2);
  }
  return end + count;
}

}  // namespace

void append_runs(const MapTables& map, std::span<const Cell> cells, Trail& trail) {
  std::vector<Point>& path = trail.route.path;
  const char* const costs = map.digit_costs();
  const size_t written = path.size();
  size_t room = 2 * cells.size() + 3;
  for (size_t i = 1; trail.every_cell && i < cells.size(); ++i) {
    room += longer_side(map.geometry.point(cells[i]) - map.geometry.point(cells[i - 1]));
  }
  path.resize(written + room);
  Point* end = path.data() + written;
  Point last = end[-1];
  for (size_t i = cells.size() - 1; i > 0; --i) {
    const Point next = map.geometry.point(cells[i - 1]);
    const Point gap = next - last;
    const int across = shorter_side(gap);
    const int along = longer_side(gap) - across;
    if (trail.every_cell && across + along > 1) {
      end = write_run(end, unit_of(gap), across);
      end = write_run(end, unit_of(next - end[-1]), along);
    } else {
      if (across > 0 && along > 0) *end++ = last + unit_of(gap) * across;
      *end++ = next;
    }
    last = next;
    const int cost = costs == nullptr ? 1 : costs[cells[i - 1]];
    trail.straight += along * cost;
    trail.diagonal += across * cost;
  }
  path.resize(end - path.data());
}

void keep_corners(Route& route) {
  std::vector<Point>& path = route.path;
  auto leap = route.leaps.begin();
  int32_t kept = 1;
  Point before = path[0];
  for (int32_t i = 1, count = static_cast<int32_t>(path.size()); i < count; ++i) {
    const Point here = path[i];
    const Point in = here - std::exchange(before, here);
    const Point out = path[std::min(i + 1, count - 1)] - here;
    bool is_corner = (in.x * out.y != in.y * out.x) | (in.x * out.x + in.y * out.y <= 0);
    if (leap != route.leaps.end() && *leap <= i + 1) {
      is_corner = true;
      if (*leap == i) *leap++ = kept;
    }
    path[kept] = here;
    kept += is_corner ? 1 : 0;
  }
  path.resize(kept);
}

}  // namespace gridlight::path
