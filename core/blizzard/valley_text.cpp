#include "core/blizzard/valley_text.hpp"

#include <algorithm>

#include "core/text/alphabet.hpp"
#include "core/text/rows.hpp"

namespace gridlight::blizzard {
namespace {

constexpr RowRules kRows{kValleySyntax.alphabet, "one of # . ^ > v <", kMaxSide};
constexpr Alphabet kWalls("# \t");
constexpr Alphabet kArrows("^>v<V");
constexpr Alphabet kGaps(".SEse");
constexpr Alphabet kCommonCells(".^>v<");
constexpr Alphabet kPrinted("#.^>v<VSEse234 \t");
constexpr size_t kNotFound = std::string_view::npos;

// Counts no further than `most` + 1.
int count_holes(std::string_view wall, int most) {
  int holes = 0;
  for (size_t at = 0; holes <= most && (at = kWalls.first_foreign_in(wall)) != kNotFound; ++holes) {
    wall.remove_prefix(at + 1);
  }
  return holes;
}

Refusal misplaced(const Rows& rows, Point cell, std::string expected) {
  return bad_input(rows.place(cell), in_quotes(concat({rows.at(cell)})), std::move(expected));
}

Expected<Point> read_gap(Rows& rows, int y, const char* wall_name) {
  const std::string_view wall = std::string_view(rows.cells).substr(y * rows.width, rows.width);
  const size_t x = kWalls.first_foreign_in(wall);
  if (x == kNotFound) return bad_input(rows.place({0, y}), concat({"no gap in the ", wall_name}), "one, written \".\"");
  const Point gap{static_cast<int32_t>(x), y};
  if (!kGaps.has(wall[x])) return misplaced(rows, gap, concat({"the ", wall_name, ": \"#\" with one gap"}));
  if (const size_t more = kWalls.first_foreign_in(wall.substr(x + 1)); more != kNotFound) {
    return misplaced(rows, {static_cast<int32_t>(x + 1 + more), y},
                     concat({"\"#\": the ", wall_name, " has its one gap in column ", rows.place(gap).column}));
  }
  rows.cells[y * rows.width + x] = kGround;
  return gap;
}

Expected<void> read_inner_row(Rows& rows, int y, Valley& valley) {
  char* const row = &rows.cells[y * rows.width];
  const int last = rows.width - 1;
  for (const int x : {0, last}) {
    if (row[x] != kWall) return misplaced(rows, {x, y}, "\"#\", the side wall");
  }
  // The side wall ends each search.
  for (int x = 1; (x += static_cast<int>(kCommonCells.first_foreign_in({row + x, row + rows.width}))) < last; ++x) {
    if (row[x] == kWall) {
      valley.has_inner_walls = true;
    } else if (row[x] == 'V') {
      row[x] = 'v';
    } else {
      return misplaced(rows, {x, y}, "one of # . ^ > v <: only a gap in the top or bottom wall may be S or E");
    }
  }
  return {};
}

}  // namespace

// One wall with a single gap, and a blizzard, are enough. Without such a wall the text may hold no other symbols,
// because dungeon maps use < and > for stairs.
bool looks_like_valley(const Document& document) {
  const Body body = document.body(kValleySyntax);
  if (body.lines.empty()) return false;
  bool walled = false;
  bool gapped = false;
  for (const std::string_view wall : {body.lines.front().text, body.lines.back().text}) {
    const int holes = wall.contains(kWall) ? count_holes(wall, 2) : INT32_MAX;
    walled = walled || holes <= 2;
    gapped = gapped || holes == 1;
  }
  return walled && std::ranges::any_of(body.lines, [](const Line& line) { return kArrows.has_any_of(line.text); }) &&
         (gapped || std::ranges::all_of(body.lines, [](const Line& line) { return kPrinted.has_all_of(line.text); }));
}

bool is_unambiguous_valley(const Document& document) {
  const std::vector<Line> lines = document.body(kValleySyntax).lines;
  int foreign = 0;
  int arrows = 0;
  int in_corridors = 0;
  bool has_inner_walls = false;
  for (size_t y = 0; y < lines.size(); ++y) {
    const std::string_view row = lines[y].text;
    const bool is_inner = y > 0 && y + 1 < lines.size() && row.size() > 2;
    if (is_inner && kCommonCells.has_all_of(row.substr(1, row.size() - 2))) continue;
    if (has_blank_cells({&lines[y], 1})) return false;
    const auto is_wall = [&](size_t column, size_t line) {
      return column < lines[line].text.size() && lines[line].text[column] == kWall;
    };
    if (!is_inner && kPrinted.has_all_of(row)) continue;
    for (size_t x = 0; x < row.size(); ++x) {
      if (to_lower(row[x]) == 'g' || (!kPrinted.has(row[x]) && ++foreign > 1)) return false;
      if (!is_inner) continue;
      has_inner_walls |= row[x] == kWall && x > 0 && x + 1 < row.size();
      if (!kArrows.has(row[x])) continue;
      const bool is_horizontal = row[x] == '<' || row[x] == '>';
      ++arrows;
      in_corridors += is_horizontal ? is_wall(x, y - 1) && is_wall(x, y + 1) : is_wall(x - 1, y) && is_wall(x + 1, y);
    }
  }
  return !has_inner_walls || 2 * in_corridors <= arrows;
}

Expected<Valley> read_valley(const Body& body, Notes& notes) {
  auto rows = read_rows(body.lines, kRows, notes);
  if (!rows) {
    const InputError& error = rows.error();
    if (error.found.size() != 3 || !is_digit(error.found[1])) return failure(rows);
    return bad_input(
        error.place, error.found,
        "one of # . ^ > v <: a digit hides the directions of overlapping blizzards, so use the valley at minute 0");
  }
  Valley valley{.extent = {rows->width, rows->height}};
  if (rows->width < 3 || rows->height < 3) {
    return bad_input(body.lines[0].place(), concat({"a valley of ", rows->width, " by ", rows->height}),
                     "at least 3 by 3, walls included");
  }
  auto entrance = read_gap(*rows, 0, "top wall");
  if (!entrance) return failure(entrance);
  for (int y = 1; y < rows->height - 1; ++y) {
    if (auto read = read_inner_row(*rows, y, valley); !read) return failure(read);
  }
  auto exit = read_gap(*rows, rows->height - 1, "bottom wall");
  if (!exit) return failure(exit);
  valley.entrance = *entrance;
  valley.exit = *exit;
  valley.cells = std::move(rows->cells.append(Valley::kPadding, kWall));
  return valley;
}

Expected<Valley> read(std::string_view text) {
  const Document document{std::string(text)};
  if (const auto& fault = document.fault()) return Refusal(*fault);
  Notes notes;
  return read_valley(document.body(kValleySyntax), notes);
}

Expected<Valley> make_valley(Extent extent, std::string_view cells) {
  const auto [width, height] = extent;
  if (std::min(width, height) < 3 || std::max(width, height) > kMaxSide) {
    return bad_input({}, concat({"a valley of ", width, " by ", height}),
                     concat({"sides from 3 to ", kMaxSide, ", walls included"}));
  }
  if (cells.size() != extent.area()) {
    return bad_input({}, concat({cells.size(), " cells"}), concat({extent.area(), ": the width times the height"}));
  }
  if (const size_t at = Alphabet(kValleySyntax.alphabet).first_foreign_in(cells); at != kNotFound) {
    const Point cell = extent.point(static_cast<int32_t>(at));
    return bad_input({cell.y + 1, cell.x + 1}, symbol_in_quotes(cells, at), std::string(kRows.expected));
  }
  Body body;
  for (int y = 0; y < height; ++y) body.lines.push_back({cells.substr(y * width, width), y + 1});
  Notes notes;
  return read_valley(body, notes);
}

std::string write_valley(const Valley& valley) {
  std::string text;
  for (int y = 0; y < valley.extent.height; ++y) {
    text.append(valley.cells, y * valley.extent.width, valley.extent.width) += '\n';
  }
  return text;
}

}  // namespace gridlight::blizzard
