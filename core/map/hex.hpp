// Hexagons in offset coordinates: the same rectangle of cells, with every second row or column shifted by half a cell.
#pragma once

#include <array>
#include <cstdlib>
#include <optional>
#include <string_view>

#include "core/grid/direction.hpp"

namespace gridlight {

// The odd or even rows are shifted right, or the odd or even columns down.
enum class Hex : uint8_t { None, OddR, EvenR, OddQ, EvenQ };

inline constexpr std::array<std::string_view, 5> kHexNames{"none", "odd-r", "even-r", "odd-q", "even-q"};

constexpr bool shifts_rows(Hex hex) { return hex <= Hex::EvenR; }

constexpr bool is_shifted(Hex hex, Point at) {
  return ((shifts_rows(hex) ? at.y : at.x) & 1) == (hex == Hex::OddR || hex == Hex::OddQ ? 1 : 0);
}

// A hexagon's six sides go by the directions nearest to them. Nothing for the two that point at a corner.
constexpr std::optional<Point> hex_neighbour(Hex hex, Point at, Direction direction) {
  Point step = step_of(direction);
  int32_t& along = shifts_rows(hex) ? step.x : step.y;
  if (along == 0) return std::nullopt;
  if (is_diagonal(direction) && (along > 0) != is_shifted(hex, at)) along = 0;
  return at + step;
}

// In steps.
inline int32_t hex_distance(Hex hex, Point a, Point b) {
  const int32_t lines = std::abs(shifts_rows(hex) ? a.y - b.y : a.x - b.x);
  const int32_t along = shifts_rows(hex) ? a.x - b.x : a.y - b.y;
  const int32_t halves = std::abs(2 * along + int32_t{is_shifted(hex, a)} - int32_t{is_shifted(hex, b)});
  return halves > lines ? (halves + lines) / 2 : lines;
}

}  // namespace gridlight
