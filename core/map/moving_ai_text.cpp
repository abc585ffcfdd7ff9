#include "core/map/moving_ai_text.hpp"

#include "core/map/solvers/cell_rows.hpp"
#include "core/text/rows.hpp"

namespace gridlight {
namespace {

constexpr RowRules kMovingAiRows{".GSE@OTWgseotw", "one of . G S E @ O T W", kMaxMapSide};

bool starts_with_word(const Line& line, std::string_view word) {
  return equal_ignoring_case(line.text.substr(0, line.text.find_first_of(" \t")), word);
}

}  // namespace

// A title may start with "type" too, so the rest must bear it out.
const Line* find_moving_ai_header(std::span<const Line> lines) {
  size_t skipped = 0;
  for (size_t i = 0; i < lines.size() && skipped < 2; ++i) {
    const Line& next = lines[std::min(i + 1, lines.size() - 1)];
    if (starts_with_word(lines[i], "type") &&
        (equal_ignoring_case(trim(lines[i].text.substr(4)).substr(0, 6), "octile") ||
         starts_with_word(next, "height") || starts_with_word(next, "width"))) {
      return &lines[i];
    }
    skipped += lines[i].text[0] == ';' ? 0 : 1;
  }
  return nullptr;
}

Expected<Map> read_moving_ai(const Body& body, Notes& notes) {
  std::span<const Line> lines = body.lines;
  if (lines.empty() || !starts_with_word(lines[0], "type")) {
    return bad_input(lines.empty() ? body.end() : lines[0].place(), "no header", "\"type octile\"");
  }
  if (const std::string_view type = trim(lines[0].text.substr(4)); !equal_ignoring_case(type, "octile")) {
    return bad_input(lines[0].place_of(type), "the map type " + in_quotes(type), "\"octile\", the only one supported");
  }
  Extent extent;
  for (lines = lines.subspan(1); lines.empty() || !equal_ignoring_case(lines[0].text, "map");
       lines = lines.subspan(1)) {
    if (lines.empty()) return bad_input(body.end(), "the end of the text", "\"map\" and the rows");
    const Line& line = lines[0];
    const bool is_height = starts_with_word(line, "height");
    if (!is_height && !starts_with_word(line, "width")) {
      return bad_input(line.place(), in_quotes(line.text), R"("height", "width" or "map")");
    }
    const std::string_view written = trim(line.text.substr(is_height ? 6 : 5));
    const int64_t side = parse_integer(written).value_or(0);
    if (side < 1 || side > kMaxMapSide) {
      return bad_input(line.place_of(written), in_quotes(written),
                       concat({"a side from 1 to ", kMaxMapSide, ", the limit"}));
    }
    (is_height ? extent.height : extent.width) = static_cast<int32_t>(side);
  }
  if (extent.area() == 0) return bad_input(lines[0].place(), "\"map\"", R"("height" and "width" before it)");
  lines = lines.subspan(1);
  if (lines.size() != extent.height) {
    return bad_input(lines.size() > extent.height ? lines[extent.height].place() : body.end(),
                     concat({lines.size(), " rows"}), concat({extent.height, ", the height in the header"}));
  }
  if (auto fits = check_stated_width(lines[0], extent.width); !fits) return failure(fits);
  auto rows = read_rows(lines, kMovingAiRows, notes);
  if (!rows) return failure(rows);
  Map map{.extent = extent, .walls = std::move(rows->cells)};
  mark_walls(map.walls, "@OTWotw");
  return map;
}

}  // namespace gridlight
