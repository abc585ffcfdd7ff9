#include "core/regions/text.hpp"

#include "core/map/counted_text.hpp"
#include "core/map/grid_map.hpp"
#include "core/map/map_text.hpp"
#include "core/map/rule_lines.hpp"

namespace gridlight::regions {
namespace {

Task<std::string> write_moving_ai(Context& context, const Map& map) {
  const auto [width, height] = map.extent;
  std::string text = concat({"type octile\nheight ", height, "\nwidth ", width, "\nmap\n"});
  for (int32_t y = 0; y < height; ++y) {
    for (int32_t x = 0; x < width; ++x) text += map.walls[y * width + x] != 0 ? '@' : '.';
    text += '\n';
    if (context.spend(width / 16 + 1)) co_await context.pause();
  }
  co_return text;
}

// What an array's numbers cannot say: their meaning, and the header lines of the plain text, as a list of strings.
std::string write_array_info(const Map& map) {
  std::string lines = map.has_costs() ? "; symbols: numbers=costs\n" : "; symbols: 0=floor 1=wall\n";
  if (map.start) lines += concat({"; start: ", map.start->x, ',', map.start->y, '\n'});
  std::string goals;
  for (const Point goal : map.goals) goals += concat({' ', goal.x, ',', goal.y});
  if (!goals.empty()) lines += concat({"; goal:", goals, '\n'});
  // With every cell a wall, each arrow is written as a line.
  lines += write_rule_lines({.extent = map.extent,
                             .walls = std::string(map.walls.size(), 1),
                             .exits = map.exits,
                             .portals = map.portals,
                             .hex = map.hex,
                             .has_diagonals = map.has_diagonals});
  std::string text = "grid_info = [\n";
  for (const std::string_view line : split(lines, "\n")) text += concat({"  \"", line.substr(2), "\",\n"});
  return text + "]\n";
}

// Two statements that Python, JavaScript and Ruby all accept.
Task<std::string> write_array(Context& context, const Map& map) {
  const bool has_costs = map.has_costs();
  const auto [width, height] = map.extent;
  std::string text = "grid = [\n";
  for (int32_t y = 0; y < height; ++y) {
    for (int32_t x = 0; x < width; ++x) {
      const bool is_wall = map.walls[y * width + x] != 0;
      text += x == 0 ? "  [" : ", ";
      if (!has_costs) {
        text += is_wall ? '1' : '0';
      } else {
        text += cost_text(is_wall ? 0 : map.cost(y * width + x));
      }
    }
    text += "],\n";
    if (context.spend(width / 4 + 1)) co_await context.pause();
  }
  co_return text + "]\n" + write_array_info(map);
}

}  // namespace

Expected<Map> read(std::string_view text, const WallRule& rule) {
  const Document document{std::string(text)};
  if (const auto& fault = document.fault()) return Refusal(*fault);
  Notes notes;
  if (is_declared_map(document, rule) || !has_counted_header(document)) return read_map(document, rule, notes);
  auto counted = read_counted_map(document, notes);
  if (!counted) return failure(counted);
  return std::move(counted->map);
}

Task<std::string> write(Context& context, const Map& map, Notation notation) {
  if (notation == Notation::Text) co_return write_map(map);
  if (notation == Notation::MovingAi) co_return co_await write_moving_ai(context, map);
  if (notation == Notation::Array) co_return co_await write_array(context, map);
  const bool is_json = notation == Notation::Json;
  const auto [width, height] = map.extent;
  std::string text = is_json ? "[\n" : "";
  text.reserve(height * (2 * width + 5) + 4);
  std::string row(2 * width - 1, ',');
  for (int32_t y = 0; y < height; ++y) {
    for (int32_t x = 0; x < width; ++x) row[2 * x] = map.walls[y * width + x] != 0 ? '1' : '0';
    text += is_json ? concat({"  [", row, y + 1 < height ? "],\n" : "]\n]\n"}) : row + '\n';
    if (context.spend(width / 16 + 1)) co_await context.pause();
  }
  co_return text;
}

}  // namespace gridlight::regions
