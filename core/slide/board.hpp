// The part of a puzzle that never changes, and the pawns that move over it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/grid/point.hpp"

namespace gridlight::slide {

inline constexpr int kMaxSide = 128;
inline constexpr int kMaxPawns = 32;

using Cell = uint16_t;

// Foxes first, then monsters. In a search each group is in rising order, so that pawns of one type are interchangeable.
using Pawns = std::array<Cell, kMaxPawns>;

struct Move {
  Point from;
  Point to;

  friend bool operator==(Move, Move) = default;
};

struct CellMove {
  Cell from;
  Cell to;
};

enum class Tile : uint8_t { Floor, Goal, Solid };

// The sides of a cell are numbered as kStraightDirections is: north, east, south, west.
inline constexpr int kSides = 4;

// Get one from make_board(), read() or generate(), which keep these fields consistent.
struct Board {
  // All floor, with no pawns and not yet sealed.
  static Board open(Extent extent);

  Extent extent;
  std::vector<Tile> tiles;
  std::vector<uint8_t> exits;  // A bit for each side by which a pawn may leave the cell.
  int foxes = 0;
  int pawns = 0;
  int goals = 0;
  Pawns start{};

  int step(int side) const { return (side % 2 == 0 ? -extent.width : 1) * (side < 2 ? 1 : -1); }
  bool can_leave(int cell, int side) const { return (exits[cell] >> side & 1) != 0; }
  // Can a pawn heading for `side` arrive here from the cell behind?
  bool can_enter(int cell, int side) const {
    const size_t behind = cell - step(side);
    return behind < exits.size() && can_leave(behind, side);
  }

  bool is_solved(const Pawns& now) const {
    int home = 0;
    for (int fox = 0; fox < foxes; ++fox) home += tiles[now[fox]] == Tile::Goal ? 1 : 0;
    return home > 0 && (home == foxes || home == goals);
  }

  // Pawns must be added in reading order, and no more than kMaxPawns.
  void add_pawn(Cell cell, bool fox);
  // Closes every exit off the board, and into or out of a solid cell.
  void seal();
  // The one move that leads from one sorted arrangement to the other.
  CellMove move_between(const Pawns& before, const Pawns& after) const;
  // Moves a pawn, and keeps its group in order.
  void relocate(Pawns& now, int pawn, Cell to) const;
};

}  // namespace gridlight::slide
