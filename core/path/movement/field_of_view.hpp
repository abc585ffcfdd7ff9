// What can be seen from a cell, by symmetric shadowcasting.
//
// A line of sight joins the centres of two cells, and takes the nearest cell in each ring around the viewer, as
// Bresenham's line does. It is blocked by a wall, by a thin wall, and by two walls that meet at a corner, unless units
// can squeeze between those. The line is the same from either end, so floor cells see each other or neither does. A
// wall is seen if any part of it is.
#pragma once

#include "core/memory/buffer.hpp"
#include "core/path/model/plan.hpp"

namespace gridlight::path {

class FieldOfView {
 public:
  FieldOfView(const Map& map, StepRules rules) : map_(map), rules_(rules) {}

  // Fills an empty buffer with each cell in view once, `from` first. The radius is a straight-line distance, or on
  // hexagons a number of steps. False if memory is short.
  [[nodiscard]] bool list(Point from, double radius, Buffer<Point>& cells);
  // Whether either cell has the other in view.
  bool joins(Point a, Point b);

 private:
  // The slopes between which light passes. Within a sector, they run from 0 along its first side to 1 along its second.
  struct Beam {
    double low;
    double high;
  };

  // Places are on the plane: axial coordinates for hexagons, and not wrapped.
  Point place_of(Point cell, int sign = 1) const;
  Point cell_at(Point place) const { return place_of(place, -1); }
  Point nearest_image(Point cell) const;
  bool is_opaque(Point cell) const;
  bool passes(Point cell, Point step, bool is_wall) const;
  void aim(int sector);
  // Writes the cells that are seen, at most `depth` of them and perhaps off the map. Returns their end.
  Point* cast_ring(int depth, Point* seen);
  bool sees(Point from, Point to);

  const Map& map_;
  StepRules rules_;
  Point from_;
  std::array<Point, 2> sides_;  // A step along each side of the sector.
  double squared_radius_ = 0;
  std::vector<Beam> beams_;
  std::vector<Beam> onward_;
};

}  // namespace gridlight::path
