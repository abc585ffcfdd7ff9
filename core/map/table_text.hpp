// A map as a table of numbers: CSV, or a matrix with blanks between its cells.
#pragma once

#include "core/map/map.hpp"
#include "core/map/wall_rule.hpp"
#include "core/text/document.hpp"

namespace gridlight {

inline constexpr Syntax kTableSyntax{"0123456789,;\"-+.eE"};

// Whether it is numbers with commas, semicolons or tabs between them.
bool is_table(const Body& body, const WallRule& rule);
Expected<Map> read_table(const Body& body, const WallRule& rule, Notes& notes);
// Says which value was taken for a wall.
void note_matrix(const WallRule& rule, Map& map, Notes& notes);

}  // namespace gridlight
