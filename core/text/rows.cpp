#include "core/text/rows.hpp"

#include <algorithm>

#include "core/text/alphabet.hpp"

namespace gridlight {
namespace {

constexpr bool is_blank(char c) { return c == ' ' || c == '\t'; }

Place place_of_cell(const Line& line, size_t cell) {
  size_t index = 0;
  for (; index < line.text.size(); ++index) {
    if (!is_blank(line.text[index]) && cell-- == 0) break;
  }
  return line.place(index);
}

}  // namespace

size_t count_cells(std::string_view line) { return line.size() - std::ranges::count_if(line, is_blank); }

bool has_blank_cells(std::span<const Line> lines) {
  constexpr Alphabet kBlanks(" \t");
  return std::ranges::any_of(lines, [&](const Line& line) {
    return kBlanks.has_any_of(line.text) && 2 * count_cells(line.text) != line.text.size() + 1;
  });
}

Place Rows::place(Point cell) const { return place_of_cell(lines[cell.y], cell.x); }

Refusal over_limit(Place place, size_t size, const char* unit, int max_side) {
  return bad_input(place, concat({size, unit}), concat({"at most ", max_side, " a side, the limit"}));
}

Refusal ragged(Place place, size_t cells, size_t width, const Line& first) {
  return bad_input(place, concat({"a row of ", cells, " cells"}), concat({width, ", as in line ", first.number}));
}

Expected<void> check_stated_width(const Line& row, size_t width) {
  const size_t cells = count_cells(row.text);
  if (cells == width) return {};
  return bad_input(place_of_cell(row, std::min(cells, width)), concat({"a row of ", cells, " cells"}),
                   concat({width, ", the width in the header"}));
}

std::string any_cell_of(Extent extent) {
  return concat({"a cell from 0,0 to ", extent.width - 1, ",", extent.height - 1});
}

Expected<Rows> read_rows(std::span<const Line> lines, const RowRules& rules, Notes& notes) {
  if (lines.empty()) return bad_input({1, 1}, "no rows", concat({"rows of cells, each ", rules.expected}));
  const size_t width = count_cells(lines[0].text);
  if (width > rules.max_side)
    return over_limit(place_of_cell(lines[0], rules.max_side), width, " columns", rules.max_side);
  if (lines.size() > rules.max_side)
    return over_limit(lines[rules.max_side].place(), lines.size(), " rows", rules.max_side);

  const Alphabet alphabet(rules.alphabet);
  Rows rows{static_cast<int>(width), static_cast<int>(lines.size()), {}, lines};
  rows.cells.reserve(width * lines.size() + 16);  // A reader may pad them by a vector without moving them.
  bool spaced = false;
  for (const Line& line : lines) {
    if (line.text.size() == width && alphabet.has_all_of(line.text)) {
      rows.cells += line.text;
      continue;
    }
    size_t count = 0;
    for (size_t i = 0; i < line.text.size(); ++i) {
      const char c = line.text[i];
      if (is_blank(c)) continue;
      if (!alphabet.has(c))
        return bad_input(line.place(i), symbol_in_quotes(line.text, i), std::string(rules.expected));
      if (++count <= width) rows.cells += c;
    }
    if (count != width) {
      return ragged(place_of_cell(line, std::min(count, width)), count, width, lines[0]);
    }
    spaced = true;
  }
  if (spaced) notes.add("Skipped the spaces between cells.");
  return rows;
}

}  // namespace gridlight
