// The inputs of CodinGame's two JPS+ puzzles. Both open with `width height`; then come rows of cells (preprocessing),
// or the endpoints and a jump table, whose lines are the floor cells (runtime).
#pragma once

#include <array>

#include "core/map/map.hpp"
#include "core/text/document.hpp"

namespace gridlight {

struct TableLine {
  Point cell;
  std::array<int16_t, 8> jumps;  // By direction. None leaves the map.
};

struct CountedMap {
  Map map;
  std::optional<std::vector<TableLine>> table;  // Of a runtime input, in the order given.
};

bool has_counted_header(const Document& document);
// Of a text with such a header: false for a matrix, or for rows under their height and width, in that order.
bool is_surely_counted(const Document& document);
Expected<CountedMap> read_counted_map(const Document& document, Notes& notes);

// `column row N NE E SE S SW W NW`, and a line end.
void append_table_line(std::string& text, const TableLine& line);
// The map has a start and a goal.
std::string write_runtime_input(const Map& map, std::span<const TableLine> table);

}  // namespace gridlight
