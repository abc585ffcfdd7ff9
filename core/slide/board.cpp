#include "core/slide/board.hpp"

#include "core/grid/direction.hpp"

namespace gridlight::slide {

Board Board::open(Extent extent) {
  return {extent, std::vector<Tile>(extent.area()), std::vector<uint8_t>(extent.area(), 0b1111)};
}

void Board::add_pawn(Cell cell, bool fox) {
  int slot = pawns++;
  for (; fox && slot > foxes; --slot) start[slot] = start[slot - 1];
  start[slot] = cell;
  foxes += fox ? 1 : 0;
}

void Board::seal() {
  for (int cell = 0; cell < extent.area(); ++cell) {
    for (int side = 0; side < kSides; ++side) {
      const Point next = extent.point(cell) + step_of(kStraightDirections[side]);
      if (!extent.contains(next) || tiles[cell] == Tile::Solid || tiles[extent.index(next)] == Tile::Solid) {
        exits[cell] &= ~(1 << side);
      }
    }
  }
}

CellMove Board::move_between(const Pawns& before, const Pawns& after) const {
  int first = 0;
  int last = pawns - 1;
  while (first < last && before[first] == after[first]) ++first;
  while (first < last && before[last] == after[last]) --last;
  // The pawns in between only shifted by one place.
  return before[first] < after[first] ? CellMove{before[first], after[last]} : CellMove{before[last], after[first]};
}

void Board::relocate(Pawns& now, int pawn, Cell to) const {
  const int first = pawn < foxes ? 0 : foxes;
  const int last = (pawn < foxes ? foxes : pawns) - 1;
  for (; pawn > first && now[pawn - 1] > to; --pawn) now[pawn] = now[pawn - 1];
  for (; pawn < last && now[pawn + 1] < to; ++pawn) now[pawn] = now[pawn + 1];
  now[pawn] = to;
}

}  // namespace gridlight::slide
