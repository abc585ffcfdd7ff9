#include "core/map/table_text.hpp"

#include <algorithm>

#include "core/text/rows.hpp"

namespace gridlight {
namespace {

constexpr size_t kNowhere = std::string_view::npos;

bool is_numeric(std::string_view text) { return text.find_first_not_of("0123456789,;\"-+.eE \t") == kNowhere; }

char separator_of(std::string_view row) {
  return row.contains(';') ? ';' : row.contains(',') ? ',' : row.contains('\t') ? '\t' : ' ';
}

// The numbers that the option `walls` lists; none if it is not given.
Expected<std::vector<double>> wall_numbers(const WallRule& rule) {
  std::vector<double> numbers;
  for (const std::string_view word : split(rule.listed(), " ,;")) {
    const auto number = parse_decimal(word);
    if (!number) return bad_input({}, in_quotes(word) + " for the option walls", "numbers of the table, such as 1,4");
    numbers.push_back(*number);
  }
  return numbers;
}

}  // namespace

std::string_view Fields::next() {
  const auto is_blank = [](char c) { return c == ' ' || c == '\t'; };
  const auto separates = [&](char c) { return c == separator_ || (separator_ == ' ' && c == '\t'); };
  size_t end = 0;
  while (end < rest_.size() && rest_[end] == ' ') ++end;
  // A separator between quotes is part of the field.
  if (end < rest_.size() && rest_[end] == '"') end = std::max(end, rest_.find('"', end + 1) + 1);
  while (end < rest_.size() && !separates(rest_[end])) ++end;
  std::string_view field = trim(rest_.substr(0, end));
  done_ = end == rest_.size();
  rest_.remove_prefix(done_ ? end : end + 1);
  while (separator_ == ' ' && !rest_.empty() && is_blank(rest_[0])) rest_.remove_prefix(1);
  if (field.size() > 1 && field[0] == '"' && field.back() == '"') field = field.substr(1, field.size() - 2);
  return field;
}

bool is_table(const Body& body, const WallRule& rule) {
  if (body.lines.empty()) return false;
  const std::string_view first = body.lines[0].text;
  if (!is_digit(first[0]) && first[0] != '"' && first[0] != '-' && first[0] != ',') return false;
  if (first.find_first_of("0123456789") == kNowhere) return false;
  if (separator_of(first) == ',' || separator_of(first) == ';') return is_numeric(first.substr(0, 3));
  // Blanks may also stand between the cells of a plain map, whose digits are costs, and never 0.
  return first.find_first_of(" \t") != kNowhere && is_numeric(first) &&
         (rule.symbols || first.contains('0') || first.contains('"'));
}

void note_matrix(const WallRule& rule, Map& map, Notes& notes) {
  const std::string_view wall = rule.wall_digit();
  notes.add(concat({"Read as a matrix, with ", wall == "1" ? '0' : '1', " open and ", wall, " wall."}));
  map.settings = "wallValue";
}

Expected<Map> read_table(const Body& body, const WallRule& rule, Notes& notes) {
  if (body.lines.size() > kMaxMapSide)
    return over_limit(body.lines[kMaxMapSide].place(), body.lines.size(), " rows", kMaxMapSide);
  auto listed = wall_numbers(rule);
  if (!listed) return failure(listed);
  const double wall_value = rule.value.value_or(1);
  const char* const expected =
      listed->empty() ? "0 or 1 (for other numbers, name the walls with the option \"walls\")" : "a number";
  const char separator = separator_of(body.lines[0].text);
  for (const Line& comment : body.comments) {
    if (separator == ';' && comment.text.contains(';') && is_numeric(comment.text)) {
      return bad_input({comment.number, comment.indent}, "an empty cell", expected);
    }
  }
  Map map{.extent = {0, static_cast<int32_t>(body.lines.size())}};
  for (const Line& line : body.lines) {
    int32_t count = 0;
    Place surplus = line.place(line.text.size());
    for (Fields fields(line.text, separator); !fields.at_end(); ++count) {
      const std::string_view field = fields.next();
      const auto number = parse_decimal(field);
      if (!number || (listed->empty() && *number != 0 && *number != 1)) {
        return bad_input(line.place_of(field), field.empty() ? "an empty cell" : in_quotes(field), expected);
      }
      if (count == kMaxMapSide) return over_limit(line.place_of(field), count + 1, " columns or more", kMaxMapSide);
      if (count == map.extent.width) surplus = line.place_of(field);
      const bool is_wall = listed->empty() ? *number == wall_value : std::ranges::count(*listed, *number) > 0;
      map.walls.push_back(is_wall ? 1 : 0);
    }
    if (map.extent.width == 0) map.extent.width = count;
    if (count != map.extent.width) return ragged(surplus, count, map.extent.width, body.lines[0]);
  }
  if (listed->empty()) {
    note_matrix(rule, map, notes);
  } else {
    notes.add(concat({"Read as a table, with walls where it has ", in_quotes(rule.listed()), "."}));
    map.settings = "walls";
  }
  return map;
}

}  // namespace gridlight
