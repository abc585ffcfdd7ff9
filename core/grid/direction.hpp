#pragma once

#include <array>
#include <cstdint>

#include "core/grid/point.hpp"

namespace gridlight {

// Clockwise from north, so that straight directions are even and a turn is an addition.
enum Direction : uint8_t { kNorth, kNorthEast, kEast, kSouthEast, kSouth, kSouthWest, kWest, kNorthWest };

inline constexpr std::array kStraightDirections{kNorth, kEast, kSouth, kWest};
inline constexpr std::array kAllDirections{kNorth, kNorthEast, kEast, kSouthEast,
                                           kSouth, kSouthWest, kWest, kNorthWest};
inline constexpr std::array<Point, 8> kSteps{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

constexpr Point step_of(Direction direction) { return kSteps[direction]; }
constexpr bool is_diagonal(Direction direction) { return (direction & 1) != 0; }
// By eighths of a full turn, clockwise.
constexpr Direction turned(Direction direction, int eighths) { return Direction((direction + eighths) & 7); }
constexpr Direction opposite(Direction direction) { return turned(direction, 4); }

}  // namespace gridlight
