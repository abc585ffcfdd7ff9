#pragma once

#include <cstdint>

namespace gridlight {

// A column and a row, from the top left.
struct Point {
  int32_t x = 0;
  int32_t y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, int32_t times) { return {a.x * times, a.y * times}; }
};

// A rectangle of cells, numbered row by row.
struct Extent {
  int32_t width = 0;
  int32_t height = 0;

  constexpr int32_t area() const { return width * height; }
  constexpr bool contains(Point p) const { return p.x >= 0 && p.y >= 0 && p.x < width && p.y < height; }
  constexpr int32_t index(Point p) const { return p.y * width + p.x; }
  constexpr Point point(int32_t index) const { return {index % width, index / width}; }

  friend constexpr bool operator==(Extent, Extent) = default;
};

}  // namespace gridlight
