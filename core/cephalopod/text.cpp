#include "core/cephalopod/text.hpp"

#include <algorithm>

#include "core/text/rows.hpp"

namespace gridlight::cephalopod {
namespace {

constexpr Syntax kSyntax{.alphabet = "0123456789-", .comment = '#'};
constexpr size_t kSide = 3;

size_t count_digits(const Line& line) { return std::ranges::count_if(line.text, is_digit); }

bool is_nearly_a_row(const Line& line) { return count_cells(line.text) == kSide && count_digits(line) >= kSide - 1; }

// Three digits with no spaces, as a narrow map's row is too.
bool is_tight_row(const Line& line) { return line.text.size() == kSide && count_digits(line) == kSide; }

Expected<Board> read_board(std::span<const Line> lines, Place end, Notes& notes) {
  Board board = 0;
  for (size_t row = 0; row < kSide; ++row) {
    if (row == lines.size()) return bad_input(end, concat({row, " row(s) of dice"}), "3 rows");
    const Line& line = lines[row];
    size_t column = 0;
    for (size_t i = 0; i < line.text.size(); ++i) {
      const char symbol = line.text[i];
      if (symbol == ' ' || symbol == '\t') continue;
      if (!is_digit(symbol) || symbol - '0' > kHighestDie) {
        return bad_input(line.place(i), symbol_in_quotes(line.text, i), "a die from 1 to 6, or 0 for an empty cell");
      }
      if (column == kSide)
        return bad_input(line.place(i), concat({"a row of ", count_cells(line.text), " cells"}), "3");
      board |= die_on(static_cast<int>(row * kSide + column++), symbol - '0');
    }
    if (column < kSide) return bad_input(line.place(line.text.size()), concat({"a row of ", column, " cells"}), "3");
    if (line.text.size() == kSide) notes.add("Read each digit of a row as one die.");
  }
  if (lines.size() > kSide)
    return bad_input(lines[kSide].place(), in_quotes(lines[kSide].text), "the end, after 3 rows");
  return board;
}

}  // namespace

bool claims(const Document& document) {
  constexpr size_t kMostLines = 7;  // A title, the depth, and two rows too many.
  size_t count = 0;
  for (const Line& line : document.lines()) {
    if (line.text[0] != '#' && line.text[0] != ';' && ++count > kMostLines) return false;
  }
  if (count < 2) return false;
  const Body body = document.body(kSyntax);
  const Line& depth = body.lines[0];
  const auto rows = std::span(body.lines).subspan(1);
  if (count_cells(depth.text) != depth.text.size() || 2 * count_digits(depth) < depth.text.size()) return false;
  const size_t fitting = std::ranges::count_if(rows, is_nearly_a_row);
  if (2 * fitting <= rows.size()) return false;
  if (depth.text.size() < kSide || rows[0].text.size() != count_cells(rows[0].text)) return true;
  // A long number over rows with no spaces could be a map, so only the exact shape will do.
  const auto is_wall_row = [](const Line& line) { return line.text[0] == '#' && line.text.size() == kSide; };
  return rows.size() == kSide && std::ranges::all_of(rows, is_tight_row) && depth.text[0] != '0' &&
         count_digits(depth) == depth.text.size() && std::ranges::none_of(document.lines(), is_wall_row);
}

Expected<GameFile> read_game(const Document& document, Notes& notes) {
  constexpr const char* kDepthInWords = "the depth, a whole number from 0";
  const Body body = document.body(kSyntax, notes);
  if (body.lines.empty()) return bad_input(body.end(), "nothing", kDepthInWords);
  const Line& first = body.lines[0];
  const auto depth = parse_integer(first.text);
  if (!depth || *depth < 0) return bad_input(first.place(), in_quotes(first.text), kDepthInWords);
  auto board = read_board(std::span(body.lines).subspan(1), body.end(), notes);
  if (!board) return failure(board);
  if (is_tight_row(first) && is_tight_row(body.lines[1])) {
    notes.add("Read the first line as a Cephalopod depth. If this is a map, name its kind.");
  }

  GameFile file{{*board, std::min(*depth, kMaxDepth)}};
  if (const auto field = body.field("expected")) {
    file.expected = parse_integer(field->text);
    if (!file.expected || *file.expected < 0 || *file.expected > kMaxDepth) {
      file.expected.reset();
      notes.add(concat({"Line ", field->number, " records no answer: ", in_quotes(field->text), " is not a sum."}));
    }
  }
  file.comments = file.expected ? body.kept_comments('#', {"expected"}) : body.kept_comments('#');
  return file;
}

Expected<Game> read(std::string_view text) {
  const Document document{std::string(text)};
  if (const auto& fault = document.fault()) return Refusal(*fault);
  Notes notes;
  auto file = read_game(document, notes);
  if (!file) return failure(file);
  return file->game;
}

std::string write_game(Game game) {
  std::string text = concat({game.depth, '\n'});
  for (int cell = 0; cell < kCells; ++cell) text += concat({die_at(game.board, cell), cell % 3 == 2 ? '\n' : ' '});
  return text;
}

std::string write_file(const GameFile& file) {
  const std::string answer = file.expected ? concat({"# Expected: ", *file.expected, '\n'}) : "";
  return concat({file.comments, answer, write_game(file.game)});
}

}  // namespace gridlight::cephalopod
