// A map as agents move on it: for each cell, the sides by which it can be left and entered.
#pragma once

#include <bit>

#include "core/agents/model/meter.hpp"
#include "core/agents/model/problem.hpp"

namespace gridlight::agents {

// A cell's row and column side by side in one word, so that neither takes a division.
using Vertex = int32_t;
inline constexpr Vertex kNowhere = -1;

// A set of sides has a bit for each: north lowest, then clockwise.
using Sides = uint32_t;

// A chain of cells that have two neighbours each, with the cell that ends it on either side.
struct Corridor {
  std::vector<Vertex> cells;
  bool is_ring = false;  // Then it has no ends.
};

class Graph {
 public:
  // The map must outlive it.
  Graph(const Map& source, Meter& meter);

  // Before the graph is used. False if memory runs out.
  Task<bool> read(Context& context);
  // After this cell of the map has changed.
  void read_around(Point cell);
  // Treats a floor cell as a wall.
  void close(Vertex vertex);

  int32_t size() const { return map.extent.height << shift; }
  Vertex vertex(Point p) const { return p.y << shift | p.x; }
  Point point(Vertex vertex) const { return {vertex & ((1 << shift) - 1), vertex >> shift}; }
  // As traces and results number cells: row by row.
  int32_t cell(Vertex vertex) const { return vertex == kNowhere ? -1 : map.extent.index(point(vertex)); }
  bool is_floor(Vertex vertex) const { return map.walls[cell(vertex)] == 0; }

  // A wall has exits too, for a unit that it has been built on.
  Sides exits(Vertex vertex) const { return sides_[vertex] & 15; }
  Sides entries(Vertex vertex) const { return sides_[vertex] >> 4; }
  Sides links(Vertex vertex) const { return exits(vertex) | entries(vertex); }
  // The neighbour on the lowest of these sides.
  Vertex beside(Vertex vertex, Sides sides) const { return vertex + offsets_[std::countr_zero(sides)]; }
  // The neighbour on a side, by its number, if that is one of these sides; or else the cell itself.
  Vertex towards(Vertex vertex, int side, Sides sides) const {
    return vertex + (offsets_[side] & -int32_t(sides >> side & 1));
  }
  // By vertex: the exits, and above them the entries.
  const uint8_t* side_bytes() const { return sides_.data(); }

  // Through a cell that has at most two neighbours.
  Corridor corridor_through(Vertex vertex) const;

  const Map& map;
  const int32_t shift;

 private:
  void read_cell(Point at);

  Meter& meter_;
  std::array<int32_t, 4> offsets_;
  Buffer<uint8_t> sides_;
};

}  // namespace gridlight::agents
