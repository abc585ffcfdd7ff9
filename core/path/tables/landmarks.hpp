// Landmarks (Goldberg and Harrelson's ALT): the distance from each of a few far cells to every cell. No way between two
// cells can be shorter than the difference of their distances from a landmark.
//
// A step costs what the cell entered does, so a way back costs more or less than the way there. The table holds the sum
// of both, which serves either way; the weights of the two ends put that right.
#pragma once

#include "core/path/plan.hpp"
#include "core/path/solvers/moves.hpp"

namespace gridlight::path {

class Landmarks final : public Table {
 public:
  Landmarks(const Map& map, const Geometry& geometry, MemoryBudget& memory)
      : Table(map, geometry), distances(memory), weights(memory) {}

  // Each region gets landmarks of its own. The plan's moves, the labels and, for real costs, the least cost are ready.
  Task<bool> prepare(Context& context, PreparedMap& map, const Plan& plan, Preparation& progress);
  void cell_changed(const CellChange& change) override;
  void drop() override;

  bool serve(const Plan& plan) const {
    return ready && diagonal_ == plan.steps.diagonal && diagonal_cost_ == plan.diagonal_cost &&
           asked_ == plan.landmarks;
  }
  // Whether searches that chose their own algorithm have done as much work without them as making them takes.
  bool are_due(const Plan& plan) const;
  // Whether the automatic choice is to use them. `first_choice` says that preparing ahead makes them.
  static bool are_worthwhile(const PreparedMap& map, const Plan& plan, bool first_choice);

  // `lanes` for each cell. Those beyond 65535 are cut to that, which weakens a bound but leaves it true.
  Buffer<uint16_t> distances;
  // By cell: its cost when the table was made, times `scale`, rounded down and at most 255; 0 for a wall.
  Buffer<uint8_t> weights;
  double scale = 1;
  int count = 0;
  int lanes = 0;        // 8 or 16.
  int64_t unaided = 0;  // Nodes expanded without them, since the last change that would have spoilt them.

 private:
  uint8_t weight_of(Cell cell) const;

  Diagonal diagonal_ = Diagonal::Strict;
  double diagonal_cost_ = 0;
  int asked_ = 0;
};

}  // namespace gridlight::path
