// A rectangle of one-character cells, read from lines: the shape that most formats share.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/grid/point.hpp"
#include "core/text/document.hpp"

namespace gridlight {

struct RowRules {
  std::string_view alphabet;
  std::string_view expected;  // The alphabet in words, for errors: "one of . # S G".
  int max_side = 0;
};

struct Rows {
  int width = 0;
  int height = 0;
  std::string cells;            // Row by row.
  std::span<const Line> lines;  // One for each row.

  char at(Point cell) const { return cells[cell.y * width + cell.x]; }
  // Where the user wrote that cell.
  Place place(Point cell) const;
};

// Blanks between cells are skipped. Refuses foreign characters, ragged rows and a side past the limit.
Expected<Rows> read_rows(std::span<const Line> lines, const RowRules& rules, Notes& notes);

// The errors for too many or too long rows, and for a row whose length differs from the first.
Refusal over_limit(Place place, size_t size, const char* unit, int max_side);
Refusal ragged(Place place, size_t cells, size_t width, const Line& first);
// For a format whose header states the width.
Expected<void> check_stated_width(const Line& row, size_t width);
// "a cell from 0,0 to 7,4", to follow "expected".
std::string any_cell_of(Extent extent);

// Whether the lines have blanks inside them that are not just one after each cell, so that they may be cells.
bool has_blank_cells(std::span<const Line> lines);

// The line's length, without its blanks.
size_t count_cells(std::string_view line);

}  // namespace gridlight
