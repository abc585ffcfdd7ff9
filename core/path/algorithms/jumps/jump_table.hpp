// The table of JPS+ (Rabin and Silva, Game AI Pro 2, chapter 14). For each cell and direction it holds the steps to the
// next jump point, or, as zero or less, minus the free steps before a wall.
#pragma once

#include "core/grid/simd.hpp"
#include "core/map/counted_text.hpp"
#include "core/path/search/algorithm.hpp"
#include "core/path/tables/moves.hpp"

namespace gridlight::path {

using Jumps = std::array<int16_t, 8>;

// Lines that replace those of the jump table, as CodinGame's runtime puzzle gives them. They last until a wall changes.
class SuppliedJumps final : public Table {
 public:
  explicit SuppliedJumps(MapTables& owner) : Table(owner) { is_built = is_current = is_input = true; }

  bool cell_changed(const CellChange& change) override { return !change.toggled; }

  std::vector<TableLine> lines;
  bool is_foreign = false;  // They differ from those that the map makes. It is known once the jump table is built.
};

class JumpTable final : public Table {
 public:
  explicit JumpTable(MapTables& owner) : Table(owner), from(owner.memory()) {}

  // The table is made from these, whatever a plan's own rule for diagonals is.
  static Moves& strict_moves(MapTables& map) { return map.table<Moves>(Moves::Key{}); }
  // If the plan shows the preprocessing, the table is to be built again for the listener to hear.
  static void list_tables(const SearchSetup& setup, TableList& tables);

  Task<bool> update(Context& context, Preparation& progress) override;
  bool cell_changed(const CellChange& change) override;

  Buffer<Jumps> from;
  bool is_foreign = false;

 private:
  // Fills in one direction of one row. A cell's entry follows from that of the next cell along, so the row that the
  // direction points to must be done; for a diagonal, so must both straight parts.
  void sweep_row(const Moves& strict, Direction direction, int y);
  // After walls have changed in this area. Returns the entries looked at.
  int64_t repair(const Moves& strict, Box changed);

  ChangedAreas changed_;
  bool is_shown_ = false;
};

// The straight directions of arrival for which this cell is a jump point: a side is open that was not a step earlier.
Directions primary_directions(const Geometry& geometry, const Moves& strict, Cell cell);

// After a straight move five directions are tried, and after a diagonal three.
constexpr Directions onward_from(Direction arrival) {
  constexpr uint64_t kByArrival = 0xC1F1707C1C1F07C7;  // A byte for each, north lowest.
  return kByArrival >> (8 * arrival) & kEveryDirection;
}

// Of those five, the turns to a side are needed only where a wall beside the previous cell forced them: otherwise a way
// as short had already left the line there.
inline Directions forced_onward(const Geometry& geometry, const Jumps* table, Cell cell, Direction arrival) {
  const Directions walls = wide_lane_bits(load_vector<I16x8>(&table[cell - geometry.offsets[arrival]]) == 0);
  const Directions sides = walls & sides_of(arrival);
  const Directions beside = sides | sides << 1 | sides >> 1 | sides << 7;
  return is_diagonal(arrival) ? kEveryDirection : beside | bit_of(arrival);
}

// The first stretch of the straightest path to the goal: along its line, or diagonally until level with it.
struct Bearing {
  explicit Bearing(Point gap)
      : direction(direction_of(gap)), steps(shorter_side(gap) > 0 ? shorter_side(gap) : longer_side(gap)) {}

  bool is_clear(const Jumps& jumps) const { return steps <= std::abs(jumps[direction]); }

  Direction direction;
  int steps;
};

// Calls visit(cell, cost) for each successor in JPS+, clockwise from north. The start is its own parent.
[[gnu::always_inline]] inline void for_each_jump(const Geometry& geometry, const Jumps* table, Cell cell, Cell parent,
                                                 Point goal, Turns turns, auto visit) {
  const Point here = geometry.point(cell);
  const Jumps& jumps = table[cell];
  const Bearing bearing(goal - here);
  const Directions shortened = bearing.is_clear(jumps) ? bit_of(bearing.direction) : 0;
  Directions live = wide_lane_bits(load_vector<I16x8>(&jumps) > 0) | shortened;
  if (parent != cell) {
    const Direction arrival = direction_of(here - geometry.point(parent));
    live &= onward_from(arrival);
    if (turns == Turns::Forced) live &= forced_onward(geometry, table, cell, arrival);
  }
  while (live != 0) {
    const Direction direction = take_first(live);
    const int steps = bit_of(direction) == shortened ? bearing.steps : jumps[direction];
    visit(cell + steps * geometry.offsets[direction], steps * cost_of(direction));
  }
}

// The steps along a row to the next cell from which a jump up or down lands, or to the goal's column if the goal may be
// straight up or down from there; 0 if a wall comes first.
int steps_along_row(const Jumps* table, Cell cell, Direction way, Point to_goal);

// The same without diagonals, from the same table. Moves along a row take the diagonals' part: a path leaves a column
// only where a wall beside it has just ended.
[[gnu::always_inline]] inline void for_each_straight_jump(const Geometry& geometry, const Jumps* table, Cell cell,
                                                          Cell parent, Point goal, auto visit) {
  const Point here = geometry.point(cell);
  const Point gap = goal - here;
  Directions live = 0b01010101 & ~wide_lane_bits(load_vector<I16x8>(&table[cell]) == 0);
  if (parent != cell) {
    const Point from = geometry.point(parent);
    const Direction arrival = direction_of(here - from);
    live &= here.y == from.y ? onward_from(arrival) : forced_onward(geometry, table, cell, arrival);
  }
  while (live != 0) {
    const Direction direction = take_first(live);
    int steps = table[cell][direction];
    if (direction == kEast || direction == kWest) {
      steps = steps_along_row(table, cell, direction, gap);
    } else if (gap.x == 0 && direction_of(gap) == direction && std::abs(gap.y) <= std::abs(steps)) {
      steps = std::abs(gap.y);
    }
    if (steps > 0) visit(cell + steps * geometry.offsets[direction], steps * kStraight);
  }
}

}  // namespace gridlight::path
