#include "core/map/commands/splitting.hpp"

#include <algorithm>
#include <limits>

#include "core/map/lattice_text.hpp"
#include "core/map/table_text.hpp"

namespace gridlight {

Task<Reply> split_table_command(Request& request) {
  const std::string rows = std::exchange(request.puzzle.attachment("rows"), {});
  const std::string_view given = request.options.text(kSeparatorOption);
  const char separator = given.empty() ? ' ' : given[0];
  std::vector<int32_t> lengths;
  std::vector<double> numbers;
  std::string words;
  numbers.reserve(rows.size() / 2 + 1);
  for (size_t begin = 0; begin < rows.size();) {
    const size_t end = std::min(rows.find('\n', begin), rows.size());
    const size_t before = numbers.size();
    for (Fields fields({&rows[begin], end - begin}, separator); !fields.done();) {
      const std::string_view field = fields.next();
      // A leading zero, as in 007, makes it a code rather than a number.
      const bool is_code = field.size() > 1 && field[0] == '0' && is_digit(field[1]);
      const auto number = is_code ? std::nullopt : parse_decimal(field);
      numbers.push_back(number.value_or(std::numeric_limits<double>::quiet_NaN()));
      if (!number) words.append(field) += '\n';
    }
    lengths.push_back(static_cast<int32_t>(numbers.size() - before));
    begin = end + 1;
  }
  co_return Value::record()
      .set("lengths", Value::int32s(lengths))
      .set("numbers", Value::float64s(numbers))
      .set("words", words);
}

Task<Reply> split_lattice_command(Request& request) {
  const auto lines = request.puzzle.document().lines();
  if (lines.size() < 2 || lines[0].text[0] != '+' || lines[0].text.find('+', 2) == std::string_view::npos) {
    co_return bad_input({1, 1}, "no lattice", "a line of posts, then lines of cells and of posts");
  }
  auto lattice = split_lattice(lines, static_cast<int>(request.options.integer(kCellLinesOption)));
  if (!lattice) co_return failure(lattice);
  Map& map = lattice->map;
  map.exits.resize(map.walls.size());
  std::vector<int32_t> marks;
  for (const auto& [cell, text, place] : lattice->marks) {
    marks.insert(marks.end(), {map.extent.index(cell), place.line, place.column, static_cast<int32_t>(text.size())});
  }
  co_return Value::record()
      .set("width", map.extent.width)
      .set("height", map.extent.height)
      .set("exits", Value::bytes({reinterpret_cast<const uint8_t*>(map.exits.data()), map.exits.size()}))
      .set("doors", Value::int32s(lattice->doors))
      .set("marks", Value::int32s(marks));
}

}  // namespace gridlight
