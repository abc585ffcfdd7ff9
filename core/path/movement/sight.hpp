// Straight lines between the centres of cells.
#pragma once

#include "core/path/tables/moves.hpp"

namespace gridlight::path {

// Passes every cell that the line runs through. It steps diagonally only where the line meets a corner exactly.
class LineWalk {
 public:
  LineWalk(Point from, Point to)
      : at(from), way_(unit_of(to - from)), across_(std::abs(to.x - from.x)), down_(std::abs(to.y - from.y)) {}

  // Returns the step that it took.
  Point advance() {
    const Point move{lead_ >= 0 ? 1 : 0, lead_ <= 0 ? 1 : 0};
    const Point step{move.x * way_.x, move.y * way_.y};
    lead_ += 2 * (move.y * across_ - move.x * down_);
    at = at + step;
    return step;
  }

  Point at;

 private:
  Point way_;
  int across_;
  int down_;
  int lead_ = across_ - down_;  // Says which border the line crosses next.
};

class Sight {
 public:
  // The plan's moves are current.
  Sight(MapTables& map, const Plan& plan)
      : map_(map.map), moves_(Moves::of(map, plan).from.data()), reads_cells_(plan.has(kCosts | kOneWayCells)) {}

  // Whether the unit can follow the line, and touch no wall, not even at a corner, and no cell that costs more than
  // `most_cost`. A line never leaves a cell that has an arrow.
  bool is_clear(Point from, Point to, double most_cost = kMostCost) const;

 private:
  bool admits(Cell from, Cell to, double most_cost) const;

  const Map& map_;
  const uint8_t* moves_;
  bool reads_cells_;
};

}  // namespace gridlight::path
