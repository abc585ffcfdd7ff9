// Jump point search without a table (Harabor and Grastien): each jump is found by scanning, 64 cells at a time.
#pragma once

#include <vector>

#include "core/grid/bit_rows.hpp"
#include "core/path/tables/map_tables.hpp"

namespace gridlight::path {

// The floor cells, and the same again transposed, so that a column is a run of words too.
class OpenBits final : public Table {
 public:
  explicit OpenBits(MapTables& owner) : Table(owner), rows(owner.memory()), columns(owner.memory()) {}

  Task<bool> update(Context& context, Preparation& progress) override;
  bool cell_changed(const CellChange& change) override;

  BitRows rows;
  BitRows columns;
};

// Without diagonals, a vertical move takes their part: it scans to both sides from every cell that it passes.
class Scanner {
 public:
  Scanner(const OpenBits& open, bool diagonals) : open_(open), diagonals_(diagonals) {}

  // The directions worth trying from a cell. The start is its own parent.
  Directions ways_on(Point here, Point parent) const;
  // The steps to the next jump point or the goal, or 0 if a wall comes first.
  int jump(Point from, Direction direction, Point goal);

  int64_t scanned = 0;
  std::vector<int32_t>* runs = nullptr;  // If set, it is given the first and last cell of each run that is scanned.

 private:
  int scan_straight(Point from, Direction direction, Point goal);
  void note_run(Point from, Direction direction, int steps);

  const OpenBits& open_;
  bool diagonals_;
};

}  // namespace gridlight::path
