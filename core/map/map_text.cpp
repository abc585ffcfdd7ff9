#include "core/map/map_text.hpp"

#include <algorithm>
#include <utility>

#include "core/map/dump_text.hpp"
#include "core/map/lattice_text.hpp"
#include "core/map/moving_ai_text.hpp"
#include "core/map/rule_lines.hpp"
#include "core/map/solvers/cell_rows.hpp"
#include "core/map/table_text.hpp"
#include "core/text/alphabet.hpp"
#include "core/text/rows.hpp"

namespace gridlight {
namespace {

constexpr Syntax kPlainSyntax{".#SGEsge0123456789"};
constexpr RowRules kPlainRows{
    ".#SGEsge0123456789^>v<V",
    "one of . # S G E ^ > v < or a cost from 1 to 9 (for other symbols, name the walls with the option \"walls\")",
    kMaxMapSide};

Expected<void> read_plain_cells(Rows& rows, Map& map) {
  mark_walls(map.walls, "#");
  const auto next_from = [&](int32_t i) { return static_cast<int32_t>(find_other(rows.cells, i, '.', '#')); };
  for (int32_t i = next_from(0); i < map.extent.area(); i = next_from(i + 1)) {
    const char cell = to_lower(rows.cells[i]);
    const Point at = map.extent.point(i);
    if (cell == '0')
      return bad_input(rows.place(at), "\"0\"",
                       "a cost from 1 to 9: only a matrix of 0 and 1 holds 0, unless the option \"walls\" is given");
    if (is_digit(cell)) {
      map.costs.resize(map.extent.area());
      take_costs(rows.cells, map.costs.data());
    } else if (kArrows.contains(cell)) {
      map.set_arrow(at, kStraightDirections[kArrows.find(cell)]);
    } else if (cell != 's') {
      map.goals.push_back(at);
    } else if (map.start) {
      return bad_input(rows.place(at), "a second start",
                       concat({"only the one in line ", rows.place(*map.start).line}));
    } else {
      map.start = at;
    }
  }
  if (find_other(map.costs, 0, 1, 1) == map.costs.size()) map.costs.clear();
  return {};
}

// A first line that is mostly arrows would pass for a title, such as "v2", if it were not as long as the next.
Body plain_body(const Document& document, Notes& notes) {
  const Body body = document.body(kPlainSyntax);
  const bool is_row =
      body.title && !body.title->blank_follows && count_cells(body.title->text) == count_cells(body.lines[0].text);
  return document.body(is_row ? Syntax{kPlainRows.alphabet} : kPlainSyntax, notes);
}

Expected<Map> read_plain(const Body& body, const WallRule& rule, Notes& notes) {
  auto rows = read_rows(body.lines, kPlainRows, notes);
  if (!rows) return failure(rows);
  Map map{.extent = {rows->width, rows->height}, .walls = rows->cells};
  if (find_other(rows->cells, 0, '0', '1') == rows->cells.size()) {
    mark_walls(map.walls, rule.wall_digit());
    note_matrix(rule, map, notes);
  } else if (auto read = read_plain_cells(*rows, map); !read) {
    return failure(read);
  }
  return map;
}

Expected<std::vector<Point>> read_cells_field(const Line& field, Extent extent) {
  const auto single = parse_point(field.text);
  std::vector<Point> cells;
  for (const std::string_view part : single || field.text.empty() ? std::vector{field.text} : split(field.text)) {
    const auto cell = parse_point(part);
    if (!cell || !extent.contains(*cell)) {
      return bad_input(field.place_of(part), in_quotes(part), any_cell_of(extent));
    }
    cells.push_back(*cell);
  }
  return cells;
}

Expected<void> read_endpoint_fields(const Body& body, Map& map) {
  if (const auto field = body.field("start")) {
    auto cells = read_cells_field(*field, map.extent);
    if (!cells) return failure(cells);
    if (cells->size() > 1 || (map.start && *map.start != cells->front())) {
      return bad_input(field->place(), "a second start", "only one");
    }
    map.start = cells->front();
  }
  if (const auto field = body.field("goal")) {
    auto cells = read_cells_field(*field, map.extent);
    if (!cells) return failure(cells);
    std::string is_goal(map.extent.area(), 0);
    for (const Point cell : map.goals) is_goal[map.extent.index(cell)] = 1;
    for (const Point cell : *cells) {
      if (std::exchange(is_goal[map.extent.index(cell)], 1) == 0) map.goals.push_back(cell);
    }
  }
  return {};
}

bool has_moving_ai_header(const Document& document) { return find_moving_ai_header(document.lines()) != nullptr; }

enum class Form : uint8_t { MovingAi, Table, Dump, Lattice, Plain };

// A spreadsheet writes the empty rows above and below its cells as separators alone.
Body without_empty_rows(Body body) {
  const auto is_filled = [](const Line& line) { return line.text.find_first_not_of(", ") != std::string_view::npos; };
  while (!body.lines.empty() && !is_filled(body.lines.back())) body.lines.pop_back();
  body.lines.erase(body.lines.begin(), std::ranges::find_if(body.lines, is_filled));
  return body;
}

Form form_of(const Document& document, const WallRule& rule) {
  if (has_moving_ai_header(document)) return Form::MovingAi;
  if (is_table(without_empty_rows(document.body(kTableSyntax)), rule)) return Form::Table;
  if (!rule.listed().empty()) return Form::Dump;
  return is_lattice_map(document.body(kLatticeSyntax)) ? Form::Lattice : Form::Plain;
}

Body body_of(Form form, const Document& document, const WallRule& rule, Notes& notes) {
  if (form == Form::Dump) return document.body({dump_alphabet(document, rule)}, notes);
  if (form == Form::Table) return without_empty_rows(document.body(kTableSyntax, notes));
  if (form == Form::Lattice) return document.body(kLatticeSyntax, notes);
  if (form == Form::Plain) return plain_body(document, notes);
  // Whatever stands above the header is a title, so nothing in it may count as a symbol of the format.
  const Line& header = *find_moving_ai_header(document.lines());
  const auto is_titled = [&](const Line& line) { return line.number < header.number && line.text[0] != ';'; };
  return document.body({std::ranges::any_of(document.lines(), is_titled) ? "" : header.text}, notes);
}

}  // namespace

bool is_declared_map(const Document& document, const WallRule& rule) {
  return rule.symbols || rule.value || has_moving_ai_header(document);
}

bool is_certain_map(const Document& document, const WallRule& rule) {
  if (has_moving_ai_header(document)) return true;
  // What the core would skip as a title may be a row of other symbols.
  const Body body = document.body({kPlainRows.alphabet});
  if (body.title) return false;
  const std::vector<Line>& rows = body.lines;
  const Alphabet alphabet(rule.value ? "01" : ".#SGEsge23456789^>v<V");
  bool has_floor = rule.value.has_value();
  for (const Line& row : rows) {
    // Blank lines between some of the rows may separate several maps, and an uneven indent may be floor.
    const bool is_last = &row == &rows.back();
    if (row.text.size() != rows[0].text.size() || !alphabet.has_all_of(row.text) ||
        (!is_last && row.blank_follows != rows[0].blank_follows) ||
        (&row != rows.data() && row.indent != rows.back().indent)) {
      return false;
    }
    has_floor = has_floor || row.text.contains('.');
  }
  return has_floor && !rows.empty();
}

bool has_endpoints(const Document& document, const WallRule& rule) {
  const Form form = form_of(document, rule);
  Notes unused;
  const Body body = body_of(form, document, rule, unused);
  if (body.field("start") || body.field("goal")) return true;
  if (form == Form::Dump) return dump_has_endpoints(body, rule);
  if (form == Form::Lattice) return lattice_has_endpoints(body);
  constexpr Alphabet kLetters("SGEsge");
  return form == Form::Plain &&
         std::ranges::any_of(body.lines, [&](const Line& line) { return kLetters.has_any_of(line.text); });
}

bool is_lattice_with_endpoints(const Document& document) {
  const auto lines = document.lines();
  const auto opens_with_post = [](const Line& line) { return line.text[0] == '+' || to_lower(line.text[0]) == 'o'; };
  return std::ranges::any_of(lines, opens_with_post) && form_of(document, {}) == Form::Lattice &&
         has_endpoints(document, {});
}

Expected<Map> read_map(const Document& document, const WallRule& rule, Notes& notes) {
  const Form form = form_of(document, rule);
  Body body = body_of(form, document, rule, notes);
  auto map = form == Form::MovingAi  ? read_moving_ai(body, notes)
             : form == Form::Table   ? read_table(body, rule, notes)
             : form == Form::Dump    ? read_dump(body, rule, notes)
             : form == Form::Lattice ? read_lattice_map(body, notes)
                                     : read_plain(body, rule, notes);
  if (!map) return map;
  if (auto read = read_rule_lines(body, *map); !read) return failure(read);
  map->comments = body.kept_comments(';', {"start", "goal"});
  if (auto placed = read_endpoint_fields(body, *map); !placed) return failure(placed);
  return map;
}

// An endpoint is a letter where the letter hides nothing, and a comment elsewhere.
std::string write_map(const Map& map) {
  const auto [width, height] = map.extent;
  std::string rows((width + 1) * height, '\n');
  for (int32_t y = 0; y < height; ++y) {
    spell_walls(std::string_view(map.walls).substr(y * width, width), &rows[y * (width + 1)]);
  }
  for (size_t cell = 0; cell < map.costs.size(); ++cell) {
    if (map.costs[cell] > 1 && map.walls[cell] == 0)
      rows[cell + cell / width] = static_cast<char>('0' + map.costs[cell]);
  }
  for (size_t cell = 0; cell < map.exits.size(); ++cell) {
    const auto arrow = map.arrow(map.extent.point(static_cast<int32_t>(cell)));
    if (arrow && map.walls[cell] == 0) rows[cell + cell / width] = kArrows[*arrow / 2];
  }
  const auto place = [&](std::string_view field, char letter, std::span<const Point> cells) {
    std::string hidden;
    for (const Point at : cells) {
      char& symbol = rows[at.y * (width + 1) + at.x];
      if (symbol == '.') {
        symbol = letter;
      } else {
        hidden += concat({" ", at.x, ",", at.y});
      }
    }
    return hidden.empty() ? hidden : concat({"; ", field, ":", hidden, "\n"});
  };
  std::string header = map.comments;
  if (map.start) header += place("start", 'S', {&*map.start, 1});
  header += place("goal", 'G', map.goals);
  rows.insert(0, header + write_rule_lines(map));
  return rows;
}

}  // namespace gridlight
