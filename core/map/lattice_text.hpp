// Mazes of posts and thin walls, as micromouse files and maze generators draw them.
#pragma once

#include "core/map/map.hpp"
#include "core/text/document.hpp"

namespace gridlight {

inline constexpr Syntax kLatticeSyntax{"+oO-^vV"};

// A lattice by its syntax alone: its cells are all open, and what is written in them is listed.
struct Lattice {
  struct Mark {
    Point cell;
    std::string_view text;
    Place place;
  };

  Map map;
  std::vector<Mark> marks;     // A letter in a gap of the outer wall marks the cell behind it.
  std::vector<int32_t> doors;  // The cell behind each gap of the outer wall.
};

// The first line has two posts or more. `cell_lines` is the number of lines between two lines of posts.
Expected<Lattice> split_lattice(std::span<const Line> lines, int cell_lines = 1);

// Its first line is posts, `+` or `o`, joined by `-`; and so is its third.
bool is_lattice_map(const Body& body);
bool lattice_has_endpoints(const Body& body);
Expected<Map> read_lattice_map(const Body& body, Notes& notes);

}  // namespace gridlight
