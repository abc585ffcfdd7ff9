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
// More than the rounding error of a slope times a depth, and less than its least distance from a cell's edge or centre.
constexpr double kSlack = 1e-7;

int column_at(double slope, int depth, double offset) { return static_cast<int>(slope * depth + offset); }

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

// A cell's lower slopes come from the previous ring by a step along the second side, and the rest along the first.
// The cells on the second side are left for the next sector to list. On plain squares, a run of walls or of floor is
// taken as one, since only its ends can be shaded. Elsewhere each cell is a run.
Point* FieldOfView::cast_ring(int depth, Point* seen) {
  const Point from = from_;
  const double squared_radius = rules_.hex == Hex::None ? squared_radius_ : INFINITY;
  const Point first = place_of(from) + sides_[0] * depth;
  const Point along = sides_[1] - sides_[0];
  const bool is_hex = rules_.hex != Hex::None;
  const Extent extent = map_.extent;
  const bool is_plain =
      !is_hex && map_.exits.empty() && extent.contains(first - along) && extent.contains(first + along * (depth + 1));
  const char* const walls = map_.walls.data() + (is_plain ? extent.index(first) : 0);
  const ptrdiff_t stride = along.y * extent.width + along.x;
  const auto cell_in = [&](int column) { return is_hex ? cell_at(first + along * column) : first + along * column; };
  const auto is_wall_in = [&](int column) { return walls[column * stride] != 0; };
  int listed = 0;
  onward_.clear();
  for (const Beam beam : beams_) {
    const int last = column_at(beam.high, depth, 0.5 - kSlack);
    for (int column = column_at(beam.low, depth, 0.5 + kSlack), end = 0; column <= last; column = end) {
      const bool is_wall = is_plain ? is_wall_in(column) : is_opaque(cell_in(column));
      for (end = column + 1; is_plain && end <= last && is_wall_in(end) == is_wall;) ++end;
      Beam lit = beam;
      if (!is_plain || (!is_wall && (is_wall_in(column - 1) || is_wall_in(end)))) {
        lit = {std::max(beam.low, slope_before(column, depth)), std::min(beam.high, slope_before(end, depth))};
        if (!passes(cell_in(column), sides_[1], is_wall)) lit.low = std::max(lit.low, slope_before(column, depth - 1));
        if (!passes(cell_in(end - 1), sides_[0], is_wall))
          lit.high = std::min(lit.high, slope_before(end - 1, depth - 1));
        if (lit.low >= lit.high) continue;
      }
      // Floor is seen where the light falls on its centre.
      const int lowest = is_wall ? column : column_at(lit.low, depth, 1 - kSlack);
      const int highest = std::min(is_wall ? end - 1 : column_at(lit.high, depth, kSlack), depth - 1);
      for (int each = std::max(lowest, listed); each <= highest; listed = ++each) {
        const Point cell = cell_in(each);
        *seen = cell;
        seen += squared(cell - from) <= squared_radius ? 1 : 0;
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
  return seen;
}

bool FieldOfView::list(Point from, double radius, Buffer<Point>& cells) {
  from_ = from;
  squared_radius_ = radius * radius;
  const double reach = std::min<double>(radius, map_.extent.width + map_.extent.height);
  if (!cells.push(from)) return false;
  for (int sector = 0; sector < sectors_of(rules_.hex); ++sector) {
    aim(sector);
    beams_.clear();
    beams_.push_back({0, 1});
    for (int depth = 1; depth <= reach && !beams_.empty(); ++depth) {
      if (!cells.make_room(depth)) return false;
      cells.truncate(cast_ring(depth, cells.end()) - cells.data());
    }
  }
  const bool wraps = rules_.wrap != Wrap::None;
  const Extent extent = map_.extent;
  Point* kept = cells.begin();
  for (const Point image : cells) {
    *kept = wraps ? map_.wrapped(image) : image;
    kept += (wraps ? nearest_image(*kept) == image : extent.contains(image)) ? 1 : 0;
  }
  cells.truncate(kept - cells.begin());
  return true;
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
    // The beam is at most a cell wide, so it touches two cells of a ring.
    std::array<Point, 2> seen;
    for (int ring = 1; ring < depth; ++ring) cast_ring(ring, seen.data());
    return cast_ring(depth, seen.data()) != seen.data();
  }
  return true;
}

// From a wall the view is that of its centre, which may miss a cell that sees a part of the wall.
bool FieldOfView::joins(Point a, Point b) { return sees(a, b) || (!map_.is_open(a) && sees(b, a)); }

}  // namespace gridlight::path
