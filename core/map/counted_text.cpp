#include "core/map/counted_text.hpp"

#include <algorithm>
#include <utility>

#include "core/grid/direction.hpp"
#include "core/text/alphabet.hpp"
#include "core/text/rows.hpp"

namespace gridlight {
namespace {

constexpr Syntax kSyntax{"0123456789"};
constexpr RowRules kRows{".#", "one of . #", kMaxMapSide};

bool is_numbers(const Line& line, size_t count) {
  if (line.text.size() > 100) return false;
  const auto words = split(line.text);
  return words.size() == count && std::ranges::all_of(words, [](auto word) { return parse_integer(word).has_value(); });
}

// Takes a line's numbers one by one. After a fault it gives the least allowed, so the caller checks once, at the end.
class Numbers {
 public:
  explicit Numbers(const Line& line) : line_(line), words_(split(line.text)) {}

  int32_t next(const char* name, int32_t least, int32_t most) {
    const bool ended = taken_ == words_.size();
    const std::string_view word = ended ? line_.text.substr(line_.text.size()) : words_[taken_++];
    const auto number = parse_integer(word);
    if (number && *number >= least && *number <= most) return static_cast<int32_t>(*number);
    if (outcome_) {
      outcome_ = bad_input(line_.place_of(word), ended ? "the end of the line" : in_quotes(word),
                           concat({name, " from ", least, " to ", most}));
    }
    return least;
  }

  Point cell(Extent extent) { return {next("a column", 0, extent.width - 1), next("a row", 0, extent.height - 1)}; }

  Expected<void> end() {
    if (!outcome_ || taken_ == words_.size()) return outcome_;
    return bad_input(line_.place_of(words_[taken_]), in_quotes(words_[taken_]), "the end of the line");
  }

 private:
  const Line& line_;
  std::vector<std::string_view> words_;
  size_t taken_ = 0;
  Expected<void> outcome_;
};

int32_t steps_to_edge(Extent extent, Point at, Point step) {
  const auto along = [](int32_t place, int32_t way, int32_t side) {
    return way == 0 ? kMaxMapSide : way < 0 ? place : side - 1 - place;
  };
  return std::min(along(at.x, step.x, extent.width), along(at.y, step.y, extent.height));
}

Expected<void> check_line_count(const Body& body, size_t first, size_t count, const char* source) {
  if (body.lines.size() == first + count) return {};
  return bad_input(body.lines.size() > first + count ? body.lines[first + count].place() : body.end(),
                   concat({body.lines.size() - first, " lines"}), concat({count, source}));
}

Expected<void> read_cells(const Body& body, Map& map, Notes& notes) {
  const auto [width, height] = map.extent;
  if (auto counted = check_line_count(body, 1, height, ", the height in the header"); !counted) return counted;
  if (auto fits = check_stated_width(body.lines[1], width); !fits) return fits;
  auto rows = read_rows(std::span(body.lines).subspan(1), kRows, notes);
  if (!rows) return failure(rows);
  map.walls = std::move(rows->cells);
  for (char& cell : map.walls) cell = cell == '#' ? 1 : 0;
  map.comments += "; CodinGame preprocessing input\n";
  return {};
}

Expected<void> read_runtime(const Body& body, Map& map, std::vector<TableLine>& table) {
  Numbers endpoints(body.lines[1]);
  map.start = endpoints.cell(map.extent);
  map.goals = {endpoints.cell(map.extent)};
  if (auto read = endpoints.end(); !read) return read;
  if (body.lines.size() < 3) return bad_input(body.end(), "the end of the text", "the number of open cells");
  Numbers counter(body.lines[2]);
  const int32_t count = counter.next("a number of open cells", 0, map.extent.area());
  if (auto read = counter.end(); !read) return read;
  if (auto counted = check_line_count(body, 3, count, ", the number of open cells"); !counted) return counted;

  map.walls.assign(map.extent.area(), 1);
  for (const Line& line : std::span(body.lines).subspan(3)) {
    Numbers numbers(line);
    TableLine entry{numbers.cell(map.extent)};
    for (const Direction direction : kAllDirections) {
      const int32_t room = steps_to_edge(map.extent, entry.cell, step_of(direction));
      entry.jumps[direction] = static_cast<int16_t>(numbers.next("a distance within the map:", -room, room));
    }
    if (auto read = numbers.end(); !read) return read;
    if (std::exchange(map.walls[map.extent.index(entry.cell)], 0) == 0) {
      return bad_input(line.place(), concat({"a second line for ", entry.cell.x, ",", entry.cell.y}),
                       "one for each cell");
    }
    table.push_back(entry);
  }
  return {};
}

}  // namespace

bool has_counted_header(const Document& document) {
  const Body body = document.body(kSyntax);
  if (body.lines.size() < 2 || !is_numbers(body.lines[0], 2)) return false;
  const std::string_view header = body.lines[0].text;
  const std::string_view second = body.lines[1].text;
  if (is_numbers(body.lines[1], 4) || (body.lines.size() > 3 && is_numbers(body.lines[3], 10))) return true;
  // A map two cells wide, written with spaces, may start with two costs.
  const bool is_narrow_map = header.size() == 3 && second.size() == 3 && count_cells(second) == 2 &&
                             header != concat({"2 ", body.lines.size() - 1});
  const size_t symbols = std::ranges::count_if(second, [](char c) { return c == '.' || c == '#'; });
  return !is_narrow_map && 2 * symbols > count_cells(second);
}

bool is_surely_counted(const Document& document) {
  const Body body = document.body(kSyntax);
  const auto rows = std::span(body.lines).subspan(1);
  const auto size = split(body.lines[0].text);
  if (is_digit(rows[0].text[0])) return rows.size() < 2 || (is_numbers(rows[1], 1) && !is_numbers(rows[0], 2));
  const bool is_turned =
      size[0] != size[1] && size[0] == concat({rows.size()}) && size[1] == concat({count_cells(rows[0].text)});
  constexpr Alphabet kCells(".# \t");
  return !is_turned && !has_blank_cells(rows) &&
         std::ranges::all_of(rows, [&](const Line& row) { return kCells.has_all_of(row.text); });
}

Expected<CountedMap> read_counted_map(const Document& document, Notes& notes) {
  const Body body = document.body(kSyntax, notes);
  Numbers header(body.lines[0]);
  CountedMap counted;
  Map& map = counted.map;
  map.extent = {header.next("a width within the limit:", 1, kMaxMapSide),
                header.next("a height within the limit:", 1, kMaxMapSide)};
  map.comments = body.kept_comments(';', {"start", "goal"});
  auto read = header.end();
  if (read) {
    const bool has_rows = body.lines[1].text.find_first_of(".#") != std::string_view::npos;
    read = has_rows ? read_cells(body, map, notes) : read_runtime(body, map, counted.table.emplace());
  }
  if (!read) return failure(read);
  return counted;
}

void append_table_line(std::string& text, const TableLine& line) {
  text += concat({line.cell.x, ' ', line.cell.y});
  for (const int16_t jump : line.jumps) text += concat({' ', jump});
  text += '\n';
}

std::string write_runtime_input(const Map& map, std::span<const TableLine> table) {
  std::string text = concat({map.comments, map.extent.width, ' ', map.extent.height, '\n', map.start->x, ' ',
                             map.start->y, ' ', map.goals[0].x, ' ', map.goals[0].y, '\n', table.size(), '\n'});
  for (const TableLine& line : table) append_table_line(text, line);
  return text;
}

}  // namespace gridlight
