#include "core/map/foreign_text.hpp"

#include <algorithm>

namespace gridlight {
namespace {

constexpr size_t kNowhere = std::string_view::npos;

Refusal over_limit(Place place, size_t size, const char* unit) {
  return misfit(place, concat({size, unit}), concat({"at most ", kMaxMapSide, " a side, the limit"}));
}

Refusal ragged(Place place, size_t cells, size_t width, const Line& first) {
  return misfit(place, concat({"a row of ", cells, " cells"}), concat({width, ", as in line ", first.number}));
}

bool is_numeric(std::string_view text) { return text.find_first_not_of("0123456789,;\"-+.eE \t") == kNowhere; }

char separator_of(std::string_view row) {
  return row.contains(';') ? ';' : row.contains(',') ? ',' : row.contains('\t') ? '\t' : ' ';
}

std::optional<double> parse_field(std::string_view field) {
  if (field.size() == 1 && is_digit(field[0])) return field[0] - '0';
  if (field.size() > 2 && field.starts_with('"') && field.ends_with('"')) field = field.substr(1, field.size() - 2);
  return parse_decimal(field);
}

// The numbers that the option `walls` lists; none if it is not given.
Expected<std::vector<double>> wall_numbers(const Options& options) {
  std::vector<double> numbers;
  for (const std::string_view word : split(options.text(kWallsOption), " ,;")) {
    const auto number = parse_decimal(word);
    if (!number) return misfit({}, in_quotes(word) + " for the option walls", "numbers of the table, such as 1,4");
    numbers.push_back(*number);
  }
  return numbers;
}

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
    if (cells > kMaxMapSide) return over_limit(line.place(), cells, " columns");
    if (!layout.blanks_are_cells && layout.width != 0 && cells != layout.width) {
      return ragged(line.place(std::min(cells, layout.width)), cells, layout.width, lines[0]);
    }
    layout.width = std::max(layout.width, cells);
  }
  layout.height = layout.blanks_are_cells ? lines.back().number - lines[0].number + 1 : lines.size();
  if (layout.height > kMaxMapSide) return over_limit(lines.back().place(), layout.height, " rows");
  return layout;
}

}  // namespace

bool is_table(const Body& body, const Options& options) {
  if (body.lines.empty()) return false;
  const std::string_view first = body.lines[0].text;
  if (!is_digit(first[0]) && first[0] != '"' && first[0] != '-' && first[0] != ',') return false;
  if (first.find_first_of("0123456789") == kNowhere) return false;
  if (separator_of(first) == ',' || separator_of(first) == ';') return is_numeric(first.substr(0, 3));
  // Blanks may also stand between the cells of a plain map, whose digits are costs, and never 0.
  return first.find_first_of(" \t") != kNowhere && is_numeric(first) &&
         (options.has(kWallsOption.name) || first.contains('0') || first.contains('"'));
}

void note_matrix(const Options& options, Map& map, Notes& notes) {
  const std::string_view wall = options.text(kWallValueOption);
  notes.add(concat({"Read as a matrix, with ", wall == "1" ? '0' : '1', " open and ", wall, " wall."}));
  map.settings = kWallValueOption.name;
}

Expected<Map> read_table(const Body& body, const Options& options, Notes& notes) {
  if (body.lines.size() > kMaxMapSide) return over_limit(body.lines[kMaxMapSide].place(), body.lines.size(), " rows");
  auto listed = wall_numbers(options);
  if (!listed) return failure(listed);
  const double wall_value = options.number(kWallValueOption);
  const char* const expected =
      listed->empty() ? "0 or 1 (for other numbers, name the walls with the option \"walls\")" : "a number";
  const char separator = separator_of(body.lines[0].text);
  for (const Line& comment : body.comments) {
    if (separator == ';' && comment.text.contains(';') && is_numeric(comment.text)) {
      return misfit({comment.number, comment.indent}, "an empty cell", expected);
    }
  }
  Map map{.extent = {0, static_cast<int32_t>(body.lines.size())}};
  for (const Line& line : body.lines) {
    int32_t count = 0;
    Place surplus = line.place(line.text.size());
    for (std::string_view rest = line.text; !rest.empty(); ++count) {
      const size_t end = std::min(rest.find(separator), rest.size());
      const std::string_view field = trim(rest.substr(0, end));
      const auto number = parse_field(field);
      if (!number || (listed->empty() && *number != 0 && *number != 1)) {
        return misfit(line.place_of(field), field.empty() ? "an empty cell" : in_quotes(field), expected);
      }
      if (count == kMaxMapSide) return over_limit(line.place_of(field), count + 1, " columns or more");
      if (count == map.extent.width) surplus = line.place_of(field);
      const bool is_wall = listed->empty() ? *number == wall_value : std::ranges::count(*listed, *number) > 0;
      map.walls.push_back(is_wall ? 1 : 0);
      rest.remove_prefix(std::min(end + 1, rest.size()));
      if (separator == ' ') rest = trim(rest);
    }
    if (map.extent.width == 0) map.extent.width = count;
    if (count != map.extent.width) return ragged(surplus, count, map.extent.width, body.lines[0]);
  }
  if (listed->empty()) {
    note_matrix(options, map, notes);
  } else {
    notes.add(concat({"Read as a table, with walls where it has ", in_quotes(options.text(kWallsOption)), "."}));
    map.settings = kWallsOption.name;
  }
  return map;
}

std::string dump_alphabet(const Document& document, const Options& options) {
  bool seen[256]{};
  const auto see = [&](std::string_view text) {
    for (const char c : text) seen[static_cast<uint8_t>(c)] = true;
  };
  see(options.text(kWallsOption));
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

bool dump_has_endpoints(const Body& body, const Options& options) {
  const auto count = [&](char letter) {
    size_t found = 0;
    for (const Line& line : body.lines) found += std::ranges::count(line.text, letter);
    return options.text(kWallsOption).contains(letter) ? 0 : found;
  };
  return count('S') == 1 && count('G') + count('E') == 1;
}

Expected<Map> read_dump(const Body& body, const Options& options, Notes& notes) {
  if (body.lines.empty()) return misfit({1, 1}, "no rows", "rows of cells");
  const std::string_view walls = options.text(kWallsOption);
  auto layout = lay_out(body.lines, walls);
  if (!layout) return failure(layout);
  Map map{.extent = {static_cast<int32_t>(layout->width), static_cast<int32_t>(layout->height)},
          .settings = kWallsOption.name};
  map.walls.assign(map.extent.area(), walls.contains(' ') ? 1 : 0);
  const bool has_endpoints = dump_has_endpoints(body, options);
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
    notes.add("Spaces are open cells; add a space to the option \"walls\" if they are rock.");
  }
  return map;
}

}  // namespace gridlight
