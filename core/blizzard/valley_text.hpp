// A valley as Advent of Code prints it.
#pragma once

#include "core/blizzard/valley.hpp"
#include "core/text/document.hpp"

namespace gridlight::blizzard {

inline constexpr Syntax kValleySyntax{"#.^>v<VSEse"};

bool looks_like_valley(const Document& document);
// False if the text could also be a map: it has a goal, other symbols or a floor of spaces, or its arrows stand in
// corridors between inner walls, as one-way slopes do.
bool is_unambiguous_valley(const Document& document);
Expected<Valley> read_valley(const Body& body, Notes& notes);
Expected<Valley> read(std::string_view text);
// From a symbol of # . ^ > v < for each cell, row by row, walls included. An error's place is the row and the column,
// counted from 1.
Expected<Valley> make_valley(Extent extent, std::string_view cells);
std::string write_valley(const Valley& valley);

}  // namespace gridlight::blizzard
