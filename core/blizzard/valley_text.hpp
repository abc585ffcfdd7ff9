// A valley as Advent of Code prints it.
#pragma once

#include "core/blizzard/valley.hpp"
#include "core/text/document.hpp"

namespace gridlight::blizzard {

inline constexpr Syntax kValleySyntax{"#.^>v<VSEse"};

bool looks_like_valley(const Document& document);
Expected<Valley> read_valley(const Body& body, Notes& notes);
std::string write_valley(const Valley& valley);

// Appends one row as it stands in this weather, and returns how many of its cells are written as a digit, the number
// of blizzards that overlap there.
int write_row(const Valley& valley, const Weather& weather, int y, std::string& text);

}  // namespace gridlight::blizzard
