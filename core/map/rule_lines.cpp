#include "core/map/rule_lines.hpp"

#include <algorithm>
#include <cmath>

#include "core/map/grid_map.hpp"
#include "core/map/portal_text.hpp"
#include "core/text/rows.hpp"

namespace gridlight {
namespace {

// Cells side by side in a row: `3,1` or `3-7,1`.
struct CellRun {
  Point first;
  int32_t last_x;
};

std::optional<CellRun> parse_run(std::string_view word) {
  const size_t dash = word.find('-', 1);
  const auto last = parse_point(word.substr(dash + 1));
  const auto first_x = last && dash == std::string_view::npos ? last->x : parse_integer(word.substr(0, dash));
  if (!last || !first_x || *first_x > last->x) return std::nullopt;
  return CellRun{{static_cast<int32_t>(std::max<int64_t>(*first_x, -1)), last->y}, last->x};
}

// -1 if it is none of them.
int index_among(std::span<const std::string_view> names, std::string_view word) {
  const auto found = std::ranges::find_if(names, [&](auto name) { return equal_ignoring_case(name, word); });
  return found == names.end() ? -1 : static_cast<int>(found - names.begin());
}

// The lines that list cells. The first and the last are followed by a number, and the others by a side.
enum Listing : uint8_t { kCost, kWall, kOneWay, kArrow, kTerrain };
constexpr std::array<std::string_view, 5> kListings{"cost", "wall", "one-way", "arrow", "terrain"};

Expected<bool> read_listing(const Line& comment, std::string_view name, const Line& value, Map& map) {
  const auto words = split(name);
  const int listing = words.size() == 2 ? index_among(kListings, words[0]) : -1;
  if (listing < 0 || !parse_run(split(value.text)[0])) return false;
  const int side = index_among(kSideNames, words[1]);
  const double cost = parse_decimal(words[1]).value_or(0);
  if (listing == kCost || listing == kTerrain ? !is_digit(words[1].back()) : side < 0) return false;
  if (listing == kTerrain) {
    if (cost < 0 || cost > UINT8_MAX || cost != std::trunc(cost))
      return bad_input(comment.place_of(words[1]), in_quotes(words[1]), "a type from 0 to 255");
    map.terrain.resize(map.extent.area());
  }
  if (listing == kCost && !is_cost(cost)) {
    return bad_input(comment.place_of(words[1]), in_quotes(words[1]), "a cost from 0.01 to 10000");
  }
  for (const std::string_view word : split(value.text)) {
    const auto run = parse_run(word);
    if (!run || !map.extent.contains(run->first) || run->last_x >= map.extent.width) {
      return bad_input(value.place_of(word), in_quotes(word), any_cell_of(map.extent) + ", or a run such as 3-7,1");
    }
    for (Point at = run->first; at.x <= run->last_x; ++at.x) {
      if (listing == kCost) {
        map.set_cost(map.extent.index(at), cost);
      } else if (listing == kTerrain) {
        map.terrain[map.extent.index(at)] = static_cast<char>(static_cast<uint8_t>(cost));
      } else if (listing == kArrow) {
        map.set_arrow(at, kStraightDirections[side]);
      } else {
        map.set_edge(at, kStraightDirections[side], listing == kWall ? Edge::Wall : Edge::Out);
      }
    }
  }
  return true;
}

// False for an ordinary comment.
Expected<bool> read_rule_line(const Line& comment, Map& map) {
  const size_t colon = comment.text.find(':');
  if (colon == std::string_view::npos) return false;
  const std::string_view name = trim(comment.text.substr(0, colon));
  Line value = comment;
  value.text = trim(comment.text.substr(colon + 1));
  if (value.text.empty()) return false;
  value.indent += static_cast<int>(value.text.data() - comment.text.data());
  if (equal_ignoring_case(name, "hex") && (value.text.starts_with("odd") || value.text.starts_with("even"))) {
    const int layout = index_among(kHexNames, value.text);
    if (layout < 0) return bad_input(value.place(), in_quotes(value.text), "one of: odd-r even-r odd-q even-q");
    map.hex = Hex(layout);
    return true;
  }
  if (equal_ignoring_case(name, "default diagonal") && equal_ignoring_case(value.text, "none")) {
    map.has_diagonals = false;
    return true;
  }
  if (equal_ignoring_case(name, "portals") && is_digit(value.text[0]) && value.text.contains('>')) {
    if (auto read = read_portals(value, map, map.portals); !read) return failure(read);
    return true;
  }
  return read_listing(comment, name, value, map);
}

// A run of cells that a line lists, and which line: they sort into the order in which they are written.
struct Listed {
  double line;
  int32_t first;
  int32_t count;
};

// A stable radix sort, by the line's millionths. A table of decimals has a run for every cell.
void sort_by_line(std::vector<Listed>& runs) {
  constexpr int kBits = 9;
  std::vector<Listed> sorted(runs.size());
  for (int shift = 0; shift < 4 * kBits; shift += kBits) {
    const auto digit = [&](const Listed& run) {
      return static_cast<int64_t>(std::rint(run.line * 1e6)) >> shift & ((1 << kBits) - 1);
    };
    std::array<size_t, (1 << kBits) + 1> starts{};
    for (const Listed& run : runs) ++starts[digit(run) + 1];
    for (size_t i = 1; i < starts.size(); ++i) starts[i] += starts[i - 1];
    for (const Listed& run : runs) sorted[starts[digit(run)]++] = run;
    runs.swap(sorted);
  }
}

// Writes a separator and a number backwards from `at`, and returns where they begin.
char* prepend(char* at, char separator, int32_t number) {
  do {
    *--at = static_cast<char>('0' + number % 10);
    number /= 10;
  } while (number > 0);
  *--at = separator;
  return at;
}

// A cost's line is the cost itself; the others follow.
constexpr double line_of(Listing listing, Direction side) { return kMostCost + 4 * listing + int{side / 2}; }

std::string name_of_line(double line) {
  if (line <= kMostCost) return "cost " + cost_text(line);
  const auto code = static_cast<int>(line - kMostCost);
  if (code >= 4 * kTerrain) return concat({"terrain ", code - 4 * kTerrain});
  return concat({kListings[code / 4], ' ', kSideNames[code % 4]});
}

std::vector<Listed> listed_cells(const Map& map) {
  std::vector<Listed> runs;
  std::array<size_t, 4 * kTerrain + 256>
      latest{};  // For the costs and for each other line: its last run, counted from 1.
  for (int32_t cell = 0; cell < map.extent.area(); ++cell) {
    const auto list = [&](double line) {
      size_t& last = latest[static_cast<int>(std::max(line - kMostCost, 0.0))];
      Listed* run = last == 0 ? nullptr : &runs[last - 1];
      if (run != nullptr && run->line == line && run->first + run->count == cell && cell % map.extent.width != 0) {
        ++run->count;
        return;
      }
      runs.push_back({line, cell, 1});
      last = runs.size();
    };
    const int exits = map.exits.empty() ? 0 : map.exits[cell];
    const bool is_hidden = map.walls[cell] != 0 || (exits & Map::kArrow) != 0;
    if (!map.costs.empty() && (map.costs[cell] == 0 || (map.costs[cell] > 1 && is_hidden))) list(map.cost(cell));
    if (!map.terrain.empty()) list(line_of(kTerrain, kNorth) + map.terrain_of(cell));
    if (map.exits.empty()) continue;
    const Point at = map.extent.point(cell);
    for (const Direction side : kStraightDirections) {
      const Edge edge = map.edge(at, side);
      if (edge == Edge::Out) list(line_of(kOneWay, side));
      if (edge == Edge::Wall && (side == kEast || side == kSouth)) list(line_of(kWall, side));
    }
    if (map.walls[cell] != 0 && map.arrow(at)) list(line_of(kArrow, *map.arrow(at)));
  }
  sort_by_line(runs);
  return runs;
}

}  // namespace

Expected<void> read_rule_lines(Body& body, Map& map) {
  size_t kept = 0;
  for (const Line& comment : body.comments) {
    auto is_rule = read_rule_line(comment, map);
    if (!is_rule) return failure(is_rule);
    if (!*is_rule) body.comments[kept++] = comment;
  }
  body.comments.erase(body.comments.begin() + kept, body.comments.end());
  return {};
}

std::string write_rule_lines(const Map& map) {
  std::string text;
  if (map.hex != Hex::None) text += concat({"; hex: ", kHexNames[static_cast<int>(map.hex)], '\n'});
  if (!map.has_diagonals) text += "; default diagonal: none\n";
  if (!map.portals.empty()) text += concat({"; portals:", write_portals(map.portals), '\n'});
  if (map.costs.empty() && map.exits.empty() && map.terrain.empty()) return text;
  const std::vector<Listed> runs = listed_cells(map);
  for (size_t i = 0; i < runs.size(); ++i) {
    if (i == 0 || runs[i - 1].line != runs[i].line) text += concat({"; ", name_of_line(runs[i].line), ':'});
    const Point at = map.extent.point(runs[i].first);
    std::array<char, 24> word{};
    char* const end = word.data() + word.size();
    char* begin = prepend(end, ',', at.y);
    if (runs[i].count > 1) begin = prepend(begin, '-', at.x + runs[i].count - 1);
    begin = prepend(begin, ' ', at.x);
    text.append(begin, end - begin);
    if (i + 1 == runs.size() || runs[i + 1].line != runs[i].line) text += '\n';
  }
  return text;
}

}  // namespace gridlight
