#include "core/path/movement/field_of_view.hpp"

#include "core/path/model/geometry.hpp"

namespace gridlight::path {
namespace {

// Clockwise. The first is repeated, so that each sector lies between two that follow each other.
constexpr Point kHexSides[]{{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}};

int sectors_of(Hex hex) { return hex == Hex::None ? 8 : 6; }
int cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }

// Where the cell before this one in its ring ends. Equal fractions give equal doubles, and no two others are too close
// to tell apart, so slopes compare exactly.
double slope_before(int column, int depth) { return (column - 0.5) / depth; }

}  // namespace

Point FieldOfView::place_of(Point cell, int sign) const {
  if (rules_.hex == Hex::None) return cell;
  const int lead = is_shifted(rules_.hex, {}) ? 1 : 0;
  if (shifts_rows(rules_.hex)) return {cell.x - sign * ((cell.y + lead) >> 1), cell.y};
  return {cell.x, cell.y - sign * ((cell.x + lead) >> 1)};
}

// Where edges meet, a cell is seen only the shorter way around.
[[gnu::noinline]] Point FieldOfView::nearest_image(Point cell) const {
  const auto [width, height] = map_.extent;
  const Point gap = cell - from_;
  if (wraps_x(rules_.wrap) && 2 * std::abs(gap.x) > width) cell.x -= sign_of(gap.x) * width;
  if (wraps_y(rules_.wrap) && 2 * std::abs(gap.y) > height) cell.y -= sign_of(gap.y) * height;
  return cell;
}

[[gnu::always_inline]] inline bool FieldOfView::is_opaque(Point cell) const {
  if (map_.extent.contains(cell)) [[likely]]
    return map_.walls[map_.extent.index(cell)] != 0;
  const Point wrapped = map_.wrapped(cell);
  return !is_on_map(rules_.wrap, cell, wrapped) || !map_.is_open(wrapped);
}

// Whether light enters the cell by this step. A diagonal step needs one clear route around its corner; the wall in the
// corner of a room is seen without.
[[gnu::always_inline]] inline bool FieldOfView::passes(Point cell, Point step, bool is_wall) const {
  if (rules_.hex != Hex::None) return true;
  const auto is_thin_wall = [&](Point at, Point by) __attribute__((noinline)) {
    return map_.edge(map_.wrapped(at), direction_of(by)) == Edge::Wall;
  };
  const bool has_edges = !map_.exits.empty();
  if (step.x == 0 || step.y == 0) return !has_edges || !is_thin_wall(cell - step, step);
  Point first{step.x, 0};
#pragma GCC unroll 1
  for (int route = 0; route < 2; ++route, first = step - first) {
    const Point corner = cell - step + first;
    if (!is_wall && rules_.diagonal != Diagonal::Any && is_opaque(corner)) continue;
    if (!has_edges || !(is_thin_wall(cell - step, first) || is_thin_wall(corner, step - first))) return true;
  }
  return false;
}

void FieldOfView::aim(int sector) {
  sides_ = rules_.hex == Hex::None ? std::array{kSteps[sector], kSteps[(sector + 1) % 8]}
                                   : std::array{kHexSides[sector], kHexSides[sector + 1]};
}

// A cell's lower slopes come from the previous ring by a step along the second side, and the rest along the first. The
// cells on the second side are left for the next sector to list.
void FieldOfView::cast_ring(int depth) {
  const Point first = place_of(from_) + sides_[0] * depth;
  int last_seen = -1;
  seen_.clear();
  onward_.clear();
  for (const Beam beam : beams_) {
    int column = static_cast<int>(beam.low * depth + 0.49);
    for (double edge = slope_before(column, depth); edge < beam.high; ++column) {
      const double low = std::max(beam.low, edge);
      const double high = std::min(beam.high, edge = slope_before(column + 1, depth));
      const Point cell = cell_at(first + (sides_[1] - sides_[0]) * column);
      if (low >= high || (rules_.hex == Hex::None && squared(cell - from_) > squared_radius_)) continue;
      const bool is_wall = is_opaque(cell);
      Beam lit{low, high};
#pragma GCC unroll 1
      for (int side = 0; side < 2; ++side) {
        if (passes(cell, sides_[side], is_wall)) continue;
        const double split = slope_before(column, depth - 1);
        if (side == 0) lit.high = std::min(high, split);
        if (side == 1) lit.low = std::max(low, split);
      }
      if (lit.low >= lit.high) continue;
      const double centre = static_cast<double>(column) / depth;
      if (column > last_seen && column < depth && (is_wall || (lit.low <= centre && centre <= lit.high))) {
        last_seen = column;
        seen_.push_back(cell);
      }
      if (is_wall) continue;
      if (!onward_.empty() && onward_.back().high == lit.low) {
        onward_.back().high = lit.high;
      } else {
        onward_.push_back(lit);
      }
    }
  }
  beams_.swap(onward_);
}

bool FieldOfView::list(Point from, double radius, Buffer<Point>& cells) {
  from_ = from;
  squared_radius_ = radius * radius;
  const double reach = std::min<double>(radius, map_.extent.width + map_.extent.height);
  bool has_room = cells.push(from);
  for (int sector = 0; sector < sectors_of(rules_.hex); ++sector) {
    aim(sector);
    beams_.clear();
    beams_.push_back({0, 1});
    for (int depth = 1; depth <= reach && has_room && !beams_.empty(); ++depth) {
      cast_ring(depth);
      for (const Point image : seen_) {
        const bool is_plain = rules_.wrap == Wrap::None;
        const Point cell = is_plain ? image : map_.wrapped(image);
        if (is_plain ? map_.extent.contains(cell) : nearest_image(cell) == image) has_room &= cells.push(cell);
      }
    }
  }
  return has_room;
}

// Only the beam that ends on the target is followed.
bool FieldOfView::sees(Point from, Point to) {
  from_ = from;
  squared_radius_ = INFINITY;
  const Point target = nearest_image(to);
  const Point gap = place_of(target) - place_of(from);
  for (int sector = 0; sector < sectors_of(rules_.hex); ++sector) {
    aim(sector);
    const int column = cross(sides_[0], gap);
    const int depth = column + cross(gap, sides_[1]);
    if (column < 0 || column >= depth) continue;
    beams_.clear();
    beams_.push_back({std::max(slope_before(column, depth), 0.0), slope_before(column + 1, depth)});
    for (int ring = 1; ring <= depth; ++ring) cast_ring(ring);
    return !seen_.empty();
  }
  return true;
}

// From a wall the view is that of its centre, which may miss a cell that sees a part of the wall.
bool FieldOfView::joins(Point a, Point b) { return sees(a, b) || (!map_.is_open(a) && sees(b, a)); }

}  // namespace gridlight::path
