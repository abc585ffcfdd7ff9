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

// `#` for a wall and `.` for an open cell.
void spell_walls(std::string_view walls, char* symbols);

void scatter_walls(std::span<char> walls, double density, Random& random);

// A cell becomes a wall if at least 5 of its 3×3 are. The three rows have one more cell at each end.
void smooth_walls(const char* above, const char* level, const char* below, std::span<char> walls);

}  // namespace gridlight
