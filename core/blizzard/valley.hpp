// The rules: the valley, which never changes; its weather at a minute; and the walker's moves.
#pragma once

#include <array>
#include <cstdlib>
#include <numeric>
#include <string>

#include "core/grid/point.hpp"

namespace gridlight::blizzard {

inline constexpr int kMaxSide = 2048;
inline constexpr int kMaxLegs = 1000;

inline constexpr char kWall = '#';
inline constexpr char kGround = '.';
inline constexpr std::string_view kBlizzards = "^>v<";

// North, east, south and west, as in kBlizzards; then waiting.
inline constexpr std::array<Point, 5> kMoves{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, 0}}};

struct Walker {
  Point cell;
  int32_t minute = 0;
  int32_t leg = 0;  // Also the number of legs finished.
};

struct Valley {
  static constexpr size_t kPadding = 16;

  Extent extent;      // The walls count.
  std::string cells;  // At minute 0, row by row; then kPadding more, so that a vector can be loaded from any cell.
  Point entrance;
  Point exit;
  bool has_inner_walls = false;

  Extent inside() const { return {extent.width - 2, extent.height - 2}; }
  int32_t period() const { return std::lcm(inside().width, inside().height); }
  char at(Point cell) const { return cells[extent.index(cell)]; }
  bool is_walkable(Point cell) const { return extent.contains(cell) && at(cell) != kWall; }
  bool is_gap(Point cell) const { return cell == entrance || cell == exit; }

  Point origin_of(int leg) const { return leg % 2 == 0 ? entrance : exit; }
  Point goal_of(int leg) const { return origin_of(leg + 1); }
  // The one cell from which a gap is entered.
  Point door_of(Point gap) const { return {gap.x, gap.y == 0 ? 1 : gap.y - 1}; }

  Walker moved(Walker walker, Point cell) const {
    return {cell, walker.minute + 1, walker.leg + (cell == goal_of(walker.leg) ? 1 : 0)};
  }

  // The minutes still to go if there were no blizzards and no inner walls.
  int32_t estimate(Point cell, int leg, int legs) const {
    const auto distance = [](Point gap) { return std::abs(gap.x) + std::abs(gap.y); };
    return leg == legs ? 0 : distance(goal_of(leg) - cell) + (legs - leg - 1) * distance(exit - entrance);
  }
};

// No blizzard is ever moved: a cell looks up the four cells from which one would have come.
class Weather {
 public:
  Weather(const Valley& valley, int32_t minute)
      : valley_(valley), drift_{minute % valley.inside().width, minute % valley.inside().height} {}

  // Bit i is set if kBlizzards[i] is on the cell.
  unsigned blizzards_on(Point cell) const {
    const auto [width, height] = valley_.inside();
    if (cell.x < 1 || cell.y < 1 || cell.x > width || cell.y > height) return 0;
    const auto wrapped = [](int at, int size) { return at < 1 ? at + size : at > size ? at - size : at; };
    const auto bit = [&](int i, Point from) { return valley_.at(from) == kBlizzards[i] ? 1U << i : 0; };
    return bit(0, {cell.x, wrapped(cell.y + drift_.y, height)}) | bit(1, {wrapped(cell.x - drift_.x, width), cell.y}) |
           bit(2, {cell.x, wrapped(cell.y - drift_.y, height)}) | bit(3, {wrapped(cell.x + drift_.x, width), cell.y});
  }

  // Whether the walker may end this minute on the cell.
  bool is_safe(Point cell) const { return valley_.is_walkable(cell) && blizzards_on(cell) == 0; }

 private:
  const Valley& valley_;
  Point drift_;
};

}  // namespace gridlight::blizzard
