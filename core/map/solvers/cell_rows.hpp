// The loops that touch every cell of a map that is being read, written or generated, kept where they are built for
// speed.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "core/grid/random.hpp"

namespace gridlight {

// Each symbol becomes 1 if it is among `walls`, and 0 if not.
void mark_walls(std::span<char> symbols, std::string_view walls);

// The index of the first symbol from `from` on that is neither `a` nor `b`; the size if there is none.
size_t find_other(std::string_view symbols, size_t from, char a, char b);

// Gives each symbol's cost: that of a digit from 1 to 9, which then becomes `.`, and 1 for any other.
void take_costs(std::span<char> symbols, char* costs);

// Of some cells, how many have what a plain map lacks. `costs` and `exits` are as in Map, or null.
struct CellCounts {
  int32_t costly = 0;  // This and the next are of floor cells only.
  int32_t real = 0;
  int32_t edged = 0;
  int32_t arrows = 0;
};
CellCounts count_cell_kinds(std::string_view walls, const char* costs, const char* exits);

// `#` for a wall and `.` for a floor cell.
void spell_walls(std::string_view walls, char* symbols);

void scatter_walls(std::span<char> walls, double density, Random& random);

// A cell becomes a wall if at least 5 of its 3×3 are. The three rows have one more cell at each end.
void smooth_walls(const char* above, const char* level, const char* below, std::span<char> walls);

}  // namespace gridlight
