// A board from plain values.
#pragma once

#include <vector>

#include "core/slide/board.hpp"
#include "core/text/error.hpp"

namespace gridlight::slide {

// The edge between two cells that lie side by side.
struct Edge {
  Point from;
  Point to;
};

struct Layout {
  int width = 0;
  int height = 0;
  std::vector<Point> foxes{};
  std::vector<Point> monsters{};
  std::vector<Point> goals{};
  std::vector<Point> solids{};
  std::vector<Edge> walls{};
  std::vector<Edge> one_ways{};  // Crossed only from `from` to `to`.
};

// On the board, foxes come before monsters, and each group is in reading order.
Expected<Board> make_board(const Layout& layout);

}  // namespace gridlight::slide
