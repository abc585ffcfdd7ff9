#include "core/slide/board_text.hpp"

#include <algorithm>

#include "core/text/alphabet.hpp"
#include "core/text/rows.hpp"

namespace gridlight::slide {
namespace {

constexpr std::string_view kCells = ".#oOFMfm";
constexpr std::string_view kCellsInWords = "a cell, one of . # o F M f m";
constexpr Syntax kSyntax{.alphabet = ".#oOFMfm+-|"};

// An edge's symbol, by whether it can be crossed forwards (east or south: 1) and backwards (2).
constexpr std::string_view kVerticalEdges = "|>< ";
constexpr std::string_view kHorizontalEdges = "-v^ ";

bool is_lattice(const Body& body) {
  if (body.lines.empty()) return false;
  const std::string_view first = body.lines[0].text;
  const char below = body.lines.size() > 1 ? body.lines[1].text[0] : ' ';
  return first.starts_with("+-") || (first[0] == '+' && below == '|') || (first.contains('|') && below == '+') ||
         (first.contains("+-+") && below == '|');
}

Expected<void> put_cell(Board& board, int cell, char symbol, Place place) {
  const bool goal = std::string_view("oOfm").contains(symbol);
  board.tiles[cell] = symbol == '#' ? Tile::Solid : goal ? Tile::Goal : Tile::Floor;
  board.goals += goal ? 1 : 0;
  const bool fox = to_lower(symbol) == 'f';
  if (!fox && to_lower(symbol) != 'm') return {};
  if (board.pawns == kMaxPawns) return bad_input(place, "a 33rd pawn", "at most 32 pawns, the limit");
  board.add_pawn(cell, fox);
  return {};
}

// `cell` is the one east or south of the edge, and `side` leads to it.
bool put_edge(Board& board, int cell, int side, char symbol) {
  const size_t ways = (side == 1 ? kVerticalEdges : kHorizontalEdges).find(to_lower(symbol));
  if (ways == std::string_view::npos) return false;
  if ((ways & 1) == 0) board.exits[cell - board.step(side)] &= ~(1 << side);
  if ((ways & 2) == 0) board.exits[cell] &= ~(1 << (side ^ 2));
  return true;
}

Expected<void> read_lattice_line(Board& board, const Line& line, int row, Notes& notes) {
  const int columns = 2 * board.extent.width + 1;
  for (int column = 0; column < columns; ++column) {
    const char symbol = column < line.text.size() ? line.text[column] : '\n';
    const int cell = board.extent.index({column / 2, row / 2});
    const bool vertical = row % 2 == 1;
    std::string_view wanted;
    if (vertical && column % 2 == 1) {
      if (symbol == ' ') notes.add("Read blank cells as floor.");
      if (symbol != ' ' && !kCells.contains(symbol)) wanted = kCellsInWords;
      if (auto put = put_cell(board, cell, symbol, line.place(column)); !put) return put;
    } else if (!vertical && column % 2 == 0) {
      if (symbol != '+') wanted = "a corner, +";
    } else if (column == 0 || column == columns - 1 || row == 0 || row == 2 * board.extent.height) {
      if (symbol != (vertical ? '|' : '-')) wanted = vertical ? "the outer wall, |" : "the outer wall, -";
    } else if (!put_edge(board, cell, vertical ? 1 : 2, symbol)) {
      wanted = vertical ? "an edge: | > < or a space" : "an edge: - ^ v or a space";
    }
    if (!wanted.empty()) return bad_input(line.place(column), symbol_in_quotes(line.text, column), std::string(wanted));
  }
  if (line.text.size() == columns) return {};
  return bad_input(line.place(columns), in_quotes(line.text.substr(columns)),
                   concat({"the end of the line, after ", columns, " characters as in the top line"}));
}

Expected<Board> read_lattice(const Body& body, Notes& notes) {
  const std::vector<Line>& lines = body.lines;
  const Extent extent{std::max<int>(lines[0].text.size() / 2, 1), std::max<int>(lines.size() / 2, 1)};
  if (const bool wide = extent.width > kMaxSide; wide || extent.height > kMaxSide) {
    return wide ? over_limit(lines[0].place(2 * kMaxSide + 1), extent.width, " columns", kMaxSide)
                : over_limit(lines[2 * kMaxSide + 1].place(), extent.height, " rows", kMaxSide);
  }
  Board board = Board::open(extent);
  for (int row = 0; row <= 2 * extent.height; ++row) {
    if (row == lines.size()) return bad_input(body.end(), "the end of the text", "more lines, down to the bottom wall");
    if (auto read = read_lattice_line(board, lines[row], row, notes); !read) return failure(read);
  }
  return board;
}

Expected<Board> read_compact(const Body& body, Notes& notes) {
  auto rows = read_rows(body.lines, {kCells, kCellsInWords, kMaxSide}, notes);
  if (!rows) return failure(rows);
  Board board = Board::open({rows->width, rows->height});
  for (int cell = 0; cell < board.extent.area(); ++cell) {
    if (auto put = put_cell(board, cell, rows->cells[cell], {}); !put) {
      put.error().place = rows->place(board.extent.point(cell));
      return failure(put);
    }
  }
  return board;
}

struct SymbolCounts {
  int cells = 0;
  int foreign = 0;
  bool fox = false;
  bool goal = false;
  bool marked = false;
  bool start = false;
};

// `plain` is the symbols besides pawns and goals that belong. A huge map is not read through.
SymbolCounts count_symbols(const Body& body, std::string_view plain) {
  constexpr size_t kScanLimit = 4 * kMaxSide;
  const Alphabet ground(plain);
  SymbolCounts counts;
  for (const Line& line : std::span(body.lines).first(std::min(body.lines.size(), kScanLimit / 2 + 1))) {
    for (const char symbol : line.text.substr(0, kScanLimit)) {
      const char letter = to_lower(symbol);
      const bool mark = letter == 'f' || letter == 'm' || letter == 'o';
      counts.fox |= letter == 'f';
      counts.goal |= mark && symbol != 'F' && symbol != 'M';
      counts.marked |= mark;
      counts.start |= letter == 's';
      if (symbol != ' ' && symbol != '\t') ++(mark || ground.has(symbol) ? counts.cells : counts.foreign);
    }
  }
  return counts;
}

char edge_symbol(const Board& board, int cell, int side) {
  const int before = cell - board.step(side);
  if (board.tiles[cell] == Tile::Solid || board.tiles[before] == Tile::Solid) return ' ';
  const int ways = (board.can_leave(before, side) ? 1 : 0) + (board.can_leave(cell, side ^ 2) ? 2 : 0);
  return (side == 1 ? kVerticalEdges : kHorizontalEdges)[ways];
}

}  // namespace

// A start makes it a maze, and so do other letters where there is no pawn.
bool claims_lattice(const Document& document) {
  const Body body = document.body(kSyntax);
  if (!is_lattice(body) || body.lines[0].text.contains("---")) return false;
  const SymbolCounts counts = count_symbols(body, ".#+-|<>^vV");
  return body.lines.size() < 3 || (!counts.start && counts.foreign <= (counts.fox ? 1 : 0) && counts.marked);
}

// A fox and a goal, with at most a few stray symbols. Without a goal, an F is more likely a maze's finish.
bool claims_compact(const Document& document) {
  const SymbolCounts counts = count_symbols(document.body(kSyntax), ".#");
  return counts.fox && counts.goal && !counts.start && counts.foreign <= 1 + counts.cells / 50;
}

bool has_no_blank_cells(const Document& document) { return !has_blank_cells(document.body(kSyntax).lines); }

Expected<Reading> read_board(const Document& document, Notes& notes) {
  Body body = document.body(kSyntax, notes);
  auto board = is_lattice(body) ? read_lattice(body, notes) : read_compact(body, notes);
  if (!board) return failure(board);
  board->seal();
  return Reading{std::move(*board), std::move(body)};
}

Expected<Board> read(std::string_view text) {
  const Document document{std::string(text)};
  if (const auto& fault = document.fault()) return Refusal(*fault);
  Notes notes;
  auto reading = read_board(document, notes);
  if (!reading) return failure(reading);
  return std::move(reading->board);
}

std::string write_lattice(const Board& board) {
  const auto [width, height] = board.extent;
  const int line = 2 * width + 2;
  std::string text;
  for (int row = 0; row <= 2 * height; ++row) {
    for (int column = 0; column <= 2 * width; ++column) {
      const int cell = board.extent.index({column / 2, row / 2});
      if (row % 2 == column % 2) {
        text += row % 2 == 0 ? '+' : ".o#"[static_cast<int>(board.tiles[cell])];
      } else if (row % 2 == 0) {
        text += row == 0 || row == 2 * height ? '-' : edge_symbol(board, cell, 2);
      } else {
        text += column == 0 || column == 2 * width ? '|' : edge_symbol(board, cell, 1);
      }
    }
    text += '\n';
  }
  for (int pawn = 0; pawn < board.pawns; ++pawn) {
    const auto [x, y] = board.extent.point(board.start[pawn]);
    char& symbol = text[(2 * y + 1) * line + 2 * x + 1];
    symbol = (symbol == 'o' ? "fm" : "FM")[pawn < board.foxes ? 0 : 1];
  }
  return text;
}

}  // namespace gridlight::slide
