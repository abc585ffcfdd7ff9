#include "core/engine/kind.hpp"

#include "core/engine/reply.hpp"
#include "core/slide/board_text.hpp"
#include "core/slide/generator.hpp"
#include "core/slide/lanes.hpp"
#include "core/slide/solve.hpp"

namespace gridlight::slide {
namespace {

constexpr OptionSpec kPlayed{
    .name = "played", .type = OptionType::Points, .help = "The moves made so far: for each, where from and where to"};

// The board, and where the moves played have left its pawns, each in its own slot.
struct Game {
  Board board;
  Pawns pawns;
};

bool play(Game& game, const Lanes& lanes, Point from, Point to) {
  const Board& board = game.board;
  for (int pawn = 0; pawn < board.pawns && from != to; ++pawn) {
    if (board.extent.point(game.pawns[pawn]) != from) continue;
    const BySide landings = lanes.landings(game.pawns, board.pawns, pawn);
    for (int side = 0; side < kSides; ++side) {
      if (board.extent.point(landings[side]) != to) continue;
      game.pawns[pawn] = landings[side];
      return true;
    }
  }
  return false;
}

Expected<Game> game_of(Run& run, bool to_solve) {
  auto reading = read_board(run.puzzle.document(), run.puzzle.notes);
  if (!reading) return failure(reading);
  const Pawns start = reading->board.start;
  Game game{std::move(reading->board), start};
  if (const bool foxless = game.board.foxes == 0; to_solve && (foxless || game.board.goals == 0)) {
    return bad_input(reading->body.lines[0].place(), foxless ? "a board with no fox" : "a board with no goal",
                     foxless ? "at least one fox, F" : "at least one goal, o");
  }
  const std::vector<Point> played = run.options.points(kPlayed);
  if (played.empty()) return game;
  const Lanes lanes(game.board);
  for (size_t i = 0; i < played.size(); i += 2) {
    if (i + 1 == played.size() || !play(game, lanes, played[i], played[i + 1])) {
      return bad_input({}, concat({"move ", i / 2 + 1, " from ", played[i].x, ",", played[i].y}),
                       "a pawn's cell, then the cell where one of its slides ends");
    }
  }
  return game;
}

Task<Reply> read(Run& run) {
  auto reading = read_board(run.puzzle.document(), run.puzzle.notes);
  if (!reading) co_return failure(reading);
  co_return reply_to_read(reading->body.kept_comments(';') + write_lattice(reading->board),
                          reading->body.field("optimal"));
}

// Also `hint`, which starts from where the moves played have led.
Task<Reply> solve(Run& run) {
  auto game = game_of(run, true);
  if (!game) co_return failure(game);
  Board& board = game->board;
  // An insertion sort: the slots not yet filled hold a cell past every other.
  std::fill_n(board.start.begin(), board.pawns, UINT16_MAX);
  for (int pawn = 0; pawn < board.pawns; ++pawn) board.relocate(board.start, pawn, game->pawns[pawn]);
  co_return co_await solve_board(run, board);
}

Task<Reply> position(Run& run) {
  auto game = game_of(run, false);
  if (!game) co_return failure(game);
  const Board& board = game->board;
  const Lanes lanes(board);
  Value pawns = Value::list();
  for (int pawn = 0; pawn < board.pawns; ++pawn) {
    const BySide landings = lanes.landings(game->pawns, board.pawns, pawn);
    Value slides = Value::list();
    for (int side = 0; side < kSides; ++side) {
      slides.push(landings[side] == game->pawns[pawn] ? Value() : board.extent.point(landings[side]));
    }
    pawns.push(Value::record()
                   .set("fox", pawn < board.foxes)
                   .set("at", board.extent.point(game->pawns[pawn]))
                   .set("slides", std::move(slides)));
  }
  co_return Value::record()
      .set("width", board.extent.width)
      .set("height", board.extent.height)
      .set("tiles", Value::bytes({reinterpret_cast<const uint8_t*>(board.tiles.data()), board.tiles.size()}))
      .set("exits", Value::bytes(board.exits))
      .set("pawns", std::move(pawns))
      .set("solved", board.is_solved(game->pawns));
}

constexpr Format kFormats[]{{Precedence::Drawn, claims_lattice}, {Precedence::Marked, claims_compact}};
constexpr OptionSpec kOptions[]{kMaxMoves};
constexpr OptionSpec kPlayOptions[]{kPlayed};
constexpr auto kInfos = infos_of(kAlgorithms);
constexpr auto kFigureCommands = std::to_array<Command>(
    {{"read", read}, {"solve", solve}, {"position", position, kPlayOptions}, {"hint", solve, kPlayOptions}});
constexpr auto kCommands = joined(kFigureCommands, std::to_array<Command>({{"generate", generate, kGeneratorOptions}}));

}  // namespace

extern const Kind kKind{"slide", kFormats, kInfos, kOptions, kCommands};
extern const Kind kFigureKind{"slide", kFormats, kInfos, kOptions, kFigureCommands};

}  // namespace gridlight::slide
