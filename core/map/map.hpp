// A grid of floor cells and walls: the board of both `path` and `regions`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/map/hex.hpp"

namespace gridlight {

inline constexpr int kMaxMapSide = 8192;
inline constexpr double kLeastCost = 0.01;
inline constexpr double kMostCost = 10'000;

constexpr bool is_cost(double cost) { return cost >= kLeastCost && cost <= kMostCost; }
constexpr bool is_digit_cost(double cost) { return cost <= 9 && cost == static_cast<int>(cost); }

// By a straight direction's half.
inline constexpr std::array<std::string_view, 4> kSideNames{"north", "east", "south", "west"};

// One side of a cell. Out and In can be crossed only on leaving the cell, or only on entering it.
enum class Edge : uint8_t { Open, In, Out, Wall };

// Which opposite edges of a map meet.
enum class Wrap : uint8_t { None, X, Y, Both };

constexpr bool wraps_x(Wrap wrap) { return wrap == Wrap::X || wrap == Wrap::Both; }
constexpr bool wraps_y(Wrap wrap) { return wrap == Wrap::Y || wrap == Wrap::Both; }
// Whether a place, which Map::wrapped() takes to this cell, lies on the map or over an edge that meets another.
constexpr bool is_on_map(Wrap wrap, Point place, Point cell) {
  return (cell.x == place.x || wraps_x(wrap)) && (cell.y == place.y || wraps_y(wrap));
}

// A packed cost counts millionths up to 1000, and hundred-thousandths beyond.
inline constexpr uint32_t kLastFineCost = 1'000'000'000;
constexpr int64_t millionths_of(uint32_t packed) {
  return packed <= kLastFineCost ? packed : kLastFineCost + int64_t{packed - kLastFineCost} * 10;
}

// One way. Its cost is all that the step costs.
struct Portal {
  Point from;
  Point to;
  double cost = 1;

  friend bool operator==(const Portal&, const Portal&) = default;
};

struct Map {
  // In a byte of `exits`: a bit for each side that cannot be left by, north lowest; above them, the arrow's side + 1.
  static constexpr uint8_t kShutSides = 0x0F;
  static constexpr uint8_t kArrow = 0x70;

  Extent extent;
  std::string walls;  // A byte a cell, 0 where it is open: the caller's matrix as it came.
  std::string costs;  // A byte a cell: its cost from 1 to 9, or 0 if `real_costs` has it. If empty, all cost 1.
  std::optional<Point> start;
  std::vector<Point> goals;
  std::string comments;       // As canonical lines.
  std::string_view settings;  // The names of the options that shaped its reading, separated by spaces.

  std::vector<uint32_t> real_costs;  // By cell, packed. Empty if no cell has needed it.
  std::string exits;                 // A byte a cell. Empty if there are no thin walls and no arrows.
  std::vector<Portal> portals;
  Hex hex = Hex::None;
  bool has_diagonals = true;  // Unless a query says otherwise.
  std::string terrain;        // A byte a cell: its type of terrain. If empty, a cell's type is its byte of `costs`.

  const uint8_t* wall_bytes() const { return reinterpret_cast<const uint8_t*>(walls.data()); }
  bool is_open(Point p) const { return extent.contains(p) && walls[extent.index(p)] == 0; }

  // Whether any cell costs other than 1. It looks at them all.
  bool has_costs() const { return costs.find_first_not_of('\1') != std::string::npos; }
  // A wall keeps its cost for when it opens.
  double cost(int32_t cell) const;
  // From kLeastCost to kMostCost. Six decimals are kept, or five from 1000 up.
  void set_cost(int32_t cell, double cost);
  uint8_t terrain_of(int32_t cell) const { return !terrain.empty() ? terrain[cell] : costs.empty() ? 1 : costs[cell]; }

  uint8_t exits_of(Point p) const { return exits.empty() ? 0 : exits[extent.index(p)]; }
  // The only way in which the cell can be left, if it has one.
  std::optional<Direction> arrow(Point p) const;
  void set_arrow(Point p, std::optional<Direction> way);
  // `side` is a straight direction. Beyond the last column is the first, and so with rows.
  Edge edge(Point p, Direction side) const;
  void set_edge(Point p, Direction side, Edge edge);
  bool is_shut(Point p, Direction side) const { return (exits_of(p) >> (side / 2) & 1) != 0; }
  // The cell that `p` comes to if opposite edges meet.
  Point wrapped(Point p) const;
};

}  // namespace gridlight
