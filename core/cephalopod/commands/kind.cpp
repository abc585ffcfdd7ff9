#include "core/engine/kind.hpp"

#include "core/cephalopod/generator.hpp"
#include "core/cephalopod/solve.hpp"
#include "core/cephalopod/text.hpp"
#include "core/cephalopod/twins.hpp"
#include "core/engine/reply.hpp"

namespace gridlight::cephalopod {
namespace {

constexpr OptionSpec kShares{
    .name = "shares", .type = OptionType::Flag, .help = "Give each move's share of the sum", .fallback = "true"};
// The text, at the depth of the options if they give one. An answer recorded for another depth no longer holds.
Expected<GameFile> file_of(Run& run) {
  auto file = read_game(run.puzzle.document(), run.puzzle.notes);
  if (file && run.options.has(kDepth.name) && run.options.integer(kDepth) != file->game.depth) {
    file->game.depth = run.options.integer(kDepth);
    file->expected.reset();
  }
  return file;
}

Expected<Game> game_of(Run& run) {
  return file_of(run).transform([](const GameFile& file) { return file.game; });
}

Value cells_of(Board board) {
  std::array<int32_t, kCells> cells{};
  for (int cell = 0; cell < kCells; ++cell) cells[cell] = die_at(board, cell);
  return Value::numbers(cells);
}

Task<Reply> solve(Run& run) {
  auto game = game_of(run);
  if (!game) co_return failure(game);
  co_return co_await solve_game(run, *game);
}

Task<Reply> read(Run& run) {
  auto file = file_of(run);
  if (!file) co_return failure(file);
  const Game game = file->game;
  Value reply = Value::record()
                    .set("text", write_file(*file))
                    .set("bare", write_game(game))
                    .set("depth", game.depth)
                    .set("cells", cells_of(game.board));
  if (file->expected) reply.set("expected", *file->expected);
  co_return reply;
}

Value describe_move(const Move& move, Game after) {
  const auto point_of = [](int cell) { return Point{cell % 3, cell / 3}; };
  Value captured = Value::list();
  for (uint32_t rest = move.captured; rest != 0; rest &= rest - 1) captured.push(point_of(std::countr_zero(rest)));
  return Value::record()
      .set("cell", point_of(move.cell))
      .set("captured", std::move(captured))
      .set("cells", cells_of(move.after))
      .set("text", write_game(after));
}

Moves legal_moves(Game game) { return game.depth > 0 ? moves_of(game.board) : Moves{}; }

Task<Reply> plays(Run& run) {
  auto game = game_of(run);
  if (!game) co_return failure(game);
  Value list = Value::list();
  for (const Move& move : legal_moves(*game)) {
    const Game after{move.after, game->depth - 1};
    Value play = describe_move(move, after);
    if (run.options.flag(kShares)) {
      Count count(after, run.memory);
      if (!co_await add_up(run, count)) co_return out_of_memory(stats_of(count));
      play.set("share", count.sum);
    }
    list.push(std::move(play));
  }
  co_return Value::record().set("plays", std::move(list)).set("hash", hash_of(game->board));
}

Task<Reply> list_twins(Run& run) {
  auto game = game_of(run);
  if (!game) co_return failure(game);
  Value list = Value::list();
  for (Turn turn = 0; turn < kTurns; ++turn) list.push(cells_of(turned(game->board, turn)));
  const Twin kept = canonical(TwinTable::shared().twins(game->board));
  co_return Value::record().set("twins", std::move(list)).set("canonical", kept.turn());
}

// Games one step simpler, the simplest first. Each has fewer moves, or as many and fewer dice, and none has no move.
Task<Reply> list_simpler(Run& run) {
  auto game = game_of(run);
  if (!game) co_return failure(game);
  Value texts = Value::list();
  const auto offer = [&](Board board, int64_t depth) {
    if (depth > 0) texts.push(write_game({board, depth}));
  };
  offer(game->board, game->depth / 2);
  for (const Move& move : legal_moves(*game)) offer(move.after, game->depth - 1);
  offer(game->board, game->depth - 1);
  for (int cell = 0; cell < kCells; ++cell) {
    if (die_at(game->board, cell) > 0) offer(game->board & ~die_on(cell, 7), game->depth);
  }
  co_return Value::record().set("texts", std::move(texts));
}

constexpr Format kFormats[]{{Precedence::FixedShape, claims}};
constexpr OptionSpec kOptions[]{kDepth, kHash, kSumLastLayer, kSymmetry, kLayerMoves, kCountGames};
constexpr OptionSpec kPlaysOptions[]{kShares};
constexpr OptionSpec kGenerateOptions[]{kSeed, kDice};
constexpr auto kInfos = infos_of(kAlgorithms);
constexpr auto kFigureCommands =
    std::to_array<Command>({{"read", read}, {"solve", solve}, {"plays", plays, kPlaysOptions}});
constexpr auto kCommands = joined(
    kFigureCommands, std::to_array<Command>(
                         {{"generate", generate, kGenerateOptions}, {"twins", list_twins}, {"simpler", list_simpler}}));

}  // namespace

extern const Kind kKind{"cephalopod", kFormats, kInfos, kOptions, kCommands};
extern const Kind kFigureKind{"cephalopod", kFormats, kInfos, kOptions, kFigureCommands};

}  // namespace gridlight::cephalopod
