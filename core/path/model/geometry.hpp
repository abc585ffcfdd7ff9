// Cells as numbers, sets of directions as bits, and costs in fixed point.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdlib>

#include "core/grid/direction.hpp"

namespace gridlight::path {

using Cell = uint32_t;  // Row by row.
// A cell; or, where it matters how the cell was entered, the cell plus a multiple of the map's area.
using State = uint32_t;

// Sums are exact, so equal costs compare equal however they were reached; the most expensive path on any map fits in 62
// bits.
using Cost = uint64_t;
inline constexpr int kCostShift = 32;
inline constexpr Cost kStraight = Cost{1} << kCostShift;
inline constexpr Cost kDiagonal = 6'074'001'000;  // √2 × kStraight, rounded.
// A cost of 1 under the movement rules. Six decimals are exact in it, and so are their halves and thirds, which turns
// cost. The most expensive path fits in 63 bits.
inline constexpr Cost kDecimalUnit = 6'000'000;

// Through a signed number, which takes one instruction everywhere.
constexpr double as_double(Cost cost) { return static_cast<double>(static_cast<int64_t>(cost)); }
// To the nearest whole number, with halves rounded up.
constexpr Cost scaled(Cost cost, double times) { return (static_cast<int64_t>(as_double(cost) * times * 2) + 1) >> 1; }

constexpr Cost cost_of(Direction direction) { return kStraight + (direction & 1) * (kDiagonal - kStraight); }
constexpr double as_length(Cost cost) { return as_double(cost) / kStraight; }

using Directions = uint32_t;  // Bit d stands for direction d.
inline constexpr Directions kEveryDirection = 0xFF;

constexpr Directions bit_of(Direction direction) { return 1U << direction; }
constexpr Directions sides_of(Direction direction) {
  return bit_of(turned(direction, 2)) | bit_of(turned(direction, -2));
}
// Removes the first of a set that is not empty, and returns it.
constexpr Direction take_first(Directions& set) {
  const auto first = Direction(std::countr_zero(set));
  set &= set - 1;
  return first;
}

constexpr int sign_of(int number) { return static_cast<int>(number > 0) - static_cast<int>(number < 0); }
constexpr Point unit_of(Point gap) { return {sign_of(gap.x), sign_of(gap.y)}; }
// The one that has the same signs as `gap`; north for no gap.
constexpr Direction direction_of(Point gap) {
  constexpr uint64_t kByUnit = 0x345206107;  // A hexadecimal digit for each cell of a 3×3 block, the first lowest.
  return Direction(kByUnit >> (4 * (3 * sign_of(gap.y) + sign_of(gap.x) + 4)) & 7);
}
// Without a choice between the two, which an engine may compile to a branch that no processor can predict.
inline int longer_side(Point gap) {
  const int excess = std::abs(gap.y) - std::abs(gap.x);
  return (std::abs(gap.x) + std::abs(gap.y) + std::abs(excess)) >> 1;
}
inline int shorter_side(Point gap) { return std::abs(gap.x) + std::abs(gap.y) - longer_side(gap); }

constexpr int32_t squared(Point gap) { return gap.x * gap.x + gap.y * gap.y; }
inline double length_of(Point gap) { return std::sqrt(squared(gap)); }

// Of the shortest path across open ground.
inline Cost octile_cost(Point gap) {
  return longer_side(gap) * kStraight + shorter_side(gap) * (kDiagonal - kStraight);
}

struct Geometry {
  explicit Geometry(Extent size) : extent(size), reciprocal((uint64_t{1} << 40) / size.width + 1) {
    for (const Direction direction : kAllDirections) offsets[direction] = extent.index(step_of(direction));
  }

  // Without a division: the product is exact while cell × width stays under 2^40.
  Point point(Cell cell) const {
    const auto y = static_cast<int32_t>(cell * reciprocal >> 40);
    return {static_cast<int32_t>(cell) - y * extent.width, y};
  }
  Cell cell(Point point) const { return extent.index(point); }

  Extent extent;
  uint64_t reciprocal;
  std::array<int32_t, 8> offsets{};
};

}  // namespace gridlight::path
