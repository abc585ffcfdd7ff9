#include "core/slide/layout.hpp"

#include "core/grid/direction.hpp"

namespace gridlight::slide {
namespace {

enum class Occupant : uint8_t { None, Fox, Monster };

std::string placed(const char* what, Point cell) { return concat({what, " at ", cell.x, ",", cell.y}); }

Expected<void> lay_tiles(Board& board, const std::vector<Point>& cells, Tile tile, const char* what) {
  for (const Point cell : cells) {
    if (!board.extent.contains(cell)) return bad_input({}, placed(what, cell), "a cell of the board");
    Tile& here = board.tiles[board.extent.index(cell)];
    if (here != Tile::Floor) return bad_input({}, placed(what, cell), "a cell that is not yet a goal or solid");
    here = tile;
  }
  return {};
}

Expected<void> place_pawns(Board& board, const Layout& layout) {
  if (const size_t pawns = layout.foxes.size() + layout.monsters.size(); pawns > kMaxPawns) {
    return bad_input({}, concat({pawns, " pawns"}), concat({"at most ", kMaxPawns, " pawns, the limit"}));
  }
  std::vector<Occupant> occupants(board.tiles.size());
  for (const bool fox : {true, false}) {
    const char* what = fox ? "a fox" : "a monster";
    for (const Point at : fox ? layout.foxes : layout.monsters) {
      if (!board.extent.contains(at)) return bad_input({}, placed(what, at), "a cell of the board");
      const int cell = board.extent.index(at);
      if (board.tiles[cell] == Tile::Solid || occupants[cell] != Occupant::None) {
        return bad_input({}, placed(what, at), "a cell that is not solid and has no other pawn");
      }
      occupants[cell] = fox ? Occupant::Fox : Occupant::Monster;
    }
  }
  for (int cell = 0; cell < board.extent.area(); ++cell) {
    if (occupants[cell] != Occupant::None) board.add_pawn(cell, occupants[cell] == Occupant::Fox);
  }
  return {};
}

// Closes the way back, and the way forwards too if it is a wall.
Expected<void> close_edge(Board& board, Edge edge, bool wall) {
  const bool inside = board.extent.contains(edge.from) && board.extent.contains(edge.to);
  for (int side = 0; inside && side < kSides; ++side) {
    if (edge.from + step_of(kStraightDirections[side]) != edge.to) continue;
    if (wall) board.exits[board.extent.index(edge.from)] &= ~(1 << side);
    board.exits[board.extent.index(edge.to)] &= ~(1 << (side ^ 2));
    return {};
  }
  return bad_input({}, concat({"an edge from ", edge.from.x, ",", edge.from.y, " to ", edge.to.x, ",", edge.to.y}),
                   "two cells of the board that lie side by side");
}

}  // namespace

Expected<Board> make_board(const Layout& layout) {
  if (layout.width < 1 || layout.height < 1 || layout.width > kMaxSide || layout.height > kMaxSide) {
    return bad_input({}, concat({"a board of ", layout.width, " by ", layout.height}),
                     concat({"from 1 to ", kMaxSide, " cells a side"}));
  }
  Board board = Board::open({layout.width, layout.height});
  if (auto laid = lay_tiles(board, layout.solids, Tile::Solid, "a solid cell"); !laid) return failure(laid);
  if (auto laid = lay_tiles(board, layout.goals, Tile::Goal, "a goal"); !laid) return failure(laid);
  board.goals = static_cast<int>(layout.goals.size());
  if (auto put = place_pawns(board, layout); !put) return failure(put);
  for (const bool wall : {true, false}) {
    for (const Edge edge : wall ? layout.walls : layout.one_ways) {
      if (auto closed = close_edge(board, edge, wall); !closed) return failure(closed);
    }
  }
  board.seal();
  return board;
}

}  // namespace gridlight::slide
