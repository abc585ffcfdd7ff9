#include "core/map/dump_text.hpp"

#include <algorithm>

#include "core/text/rows.hpp"

namespace gridlight {
namespace {

// Takes the first character, of however many bytes, off the text.
std::string_view take_symbol(std::string_view& text) {
  size_t size = 1;
  while (size < text.size() && (text[size] & 0xC0) == 0x80) ++size;
  const std::string_view symbol = text.substr(0, size);
  text.remove_prefix(size);
  return symbol;
}

size_t count_symbols(std::string_view text) {
  size_t count = 0;
  for (; !text.empty(); ++count) take_symbol(text);
  return count;
}

// Whether every second symbol is a blank, and no other is.
bool is_spaced_out(const Line& line) {
  bool blank_is_due = false;
  for (std::string_view rest = line.text; !rest.empty(); blank_is_due = !blank_is_due) {
    if (trim(take_symbol(rest)).empty() != blank_is_due) return false;
  }
  return true;
}

// What the blanks of a dump are, and so where its cells stand.
struct DumpLayout {
  bool blanks_are_gaps = false;
  bool blanks_are_cells = false;  // Editors and terminals trim them, so rows may then be short or missing.
  int indent = INT32_MAX;
  size_t width = 0;
  size_t height = 0;

  size_t column_of(const Line& line) const { return blanks_are_cells ? line.indent - indent : 0; }
  size_t cells_in(const Line& line) const {
    const size_t symbols = count_symbols(line.text);
    return blanks_are_gaps ? (symbols + 1) / 2 : column_of(line) + symbols;
  }
};

Expected<DumpLayout> lay_out(std::span<const Line> lines, std::string_view walls) {
  DumpLayout layout;
  layout.blanks_are_gaps = !walls.contains(' ') && std::ranges::all_of(lines, is_spaced_out);
  layout.blanks_are_cells = walls.contains(' ');
  for (const Line& line : lines) {
    layout.indent = std::min(layout.indent, line.indent);
    if (!layout.blanks_are_gaps && line.text.contains(' ')) layout.blanks_are_cells = true;
  }
  // Rows of one length that start in different columns are more likely a paste that lost its first indent.
  for (const Line& line : lines) {
    if (line.indent != lines[0].indent && count_symbols(line.text) != count_symbols(lines[0].text)) {
      layout.blanks_are_cells = !layout.blanks_are_gaps;
    }
  }
  for (const Line& line : lines) {
    const size_t cells = layout.cells_in(line);
    if (cells > kMaxMapSide) return over_limit(line.place(), cells, " columns", kMaxMapSide);
    if (!layout.blanks_are_cells && layout.width != 0 && cells != layout.width) {
      return ragged(line.place(std::min(cells, layout.width)), cells, layout.width, lines[0]);
    }
    layout.width = std::max(layout.width, cells);
  }
  layout.height = layout.blanks_are_cells ? lines.back().number - lines[0].number + 1 : lines.size();
  if (layout.height > kMaxMapSide) return over_limit(lines.back().place(), layout.height, " rows", kMaxMapSide);
  return layout;
}

}  // namespace

std::string dump_alphabet(const Document& document, const WallRule& rule) {
  bool seen[256]{};
  const auto see = [&](std::string_view text) {
    for (const char c : text) seen[static_cast<uint8_t>(c)] = true;
  };
  see(rule.listed());
  const Line* first = nullptr;
  for (const Line& line : document.lines()) {
    if (line.text[0] == ';') continue;
    if (first == nullptr) {
      first = &line;
      continue;
    }
    see(line.text);
    if (&line == first + 1 && !first->blank_follows && count_symbols(line.text) == count_symbols(first->text)) {
      see(first->text);
    }
  }
  std::string alphabet;
  for (int c = 0; c < 256; ++c) {
    if (seen[c]) alphabet += static_cast<char>(c);
  }
  return alphabet;
}

bool dump_has_endpoints(const Body& body, const WallRule& rule) {
  const auto count = [&](char letter) {
    size_t found = 0;
    for (const Line& line : body.lines) found += std::ranges::count(line.text, letter);
    return rule.listed().contains(letter) ? 0 : found;
  };
  return count('S') == 1 && count('G') + count('E') == 1;
}

Expected<Map> read_dump(const Body& body, const WallRule& rule, Notes& notes) {
  if (body.lines.empty()) return bad_input({1, 1}, "no rows", "rows of cells");
  const std::string_view walls = rule.listed();
  auto layout = lay_out(body.lines, walls);
  if (!layout) return failure(layout);
  Map map{.extent = {static_cast<int32_t>(layout->width), static_cast<int32_t>(layout->height)}, .settings = "walls"};
  map.walls.assign(map.extent.area(), walls.contains(' ') ? 1 : 0);
  const bool has_endpoints = dump_has_endpoints(body, rule);
  std::string open_symbols;
  int32_t y = 0;
  for (const Line& line : body.lines) {
    Point at{static_cast<int32_t>(layout->column_of(line)),
             layout->blanks_are_cells ? line.number - body.lines[0].number : y++};
    for (std::string_view rest = line.text; !rest.empty(); ++at.x) {
      const std::string_view symbol = take_symbol(rest);
      if (layout->blanks_are_gaps && !rest.empty()) take_symbol(rest);
      const bool is_wall = walls.contains(symbol);
      map.walls[map.extent.index(at)] = is_wall ? 1 : 0;
      if (is_wall) continue;
      if (open_symbols.size() < 64 && !open_symbols.contains(symbol)) open_symbols += symbol;
      if (has_endpoints && symbol == "S") map.start = at;
      if (has_endpoints && (symbol == "G" || symbol == "E")) map.goals.push_back(at);
    }
  }
  notes.add(concat({"Read as a dump, with ", in_quotes(walls), " as walls and ", in_quotes(open_symbols), " open."}));
  if (layout->blanks_are_gaps && layout->width > 1) notes.add("Skipped the spaces between cells.");
  if (layout->blanks_are_cells && !walls.contains(' ')) {
    notes.add("Spaces are floor cells; add a space to the option \"walls\" if they are rock.");
  }
  return map;
}

}  // namespace gridlight
