#pragma once

#include <algorithm>

#include "core/grid/point.hpp"

namespace gridlight::path {

// A rectangle of cells, edges included. Empty as it starts, with its left beyond its right.
struct Box {
  int16_t left = INT16_MAX;
  int16_t top = INT16_MAX;
  int16_t right = -1;
  int16_t bottom = -1;

  static Box between(Point first, Point last) {
    return {int16_t(first.x), int16_t(first.y), int16_t(last.x), int16_t(last.y)};
  }

  bool is_empty() const { return left > right || top > bottom; }
  int32_t area() const { return (right - left + 1) * (bottom - top + 1); }
  void take_in(Box other) {
    *this = {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
             std::max(bottom, other.bottom)};
  }
  Box grown(int by) const { return between({left - by, top - by}, {right + by, bottom + by}); }
  Box moved(Point by) const { return between(Point{left, top} + by, Point{right, bottom} + by); }
  Box within(Extent map) const {
    return between({std::max<int>(left, 0), std::max<int>(top, 0)},
                   {std::min<int>(right, map.width - 1), std::min<int>(bottom, map.height - 1)});
  }
};

}  // namespace gridlight::path
