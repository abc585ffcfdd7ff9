#include "core/engine/kind.hpp"

#include "core/cephalopod/census.hpp"
#include "core/cephalopod/text.hpp"
#include "core/engine/outcome.hpp"
#include "core/grid/random.hpp"

namespace gridlight::cephalopod {
namespace {

enum MethodName : uint8_t { kLayers, kMemoDfs, kHybrid, kDoubling, kSymmetric };

constexpr Algorithm kAlgorithms[]{
    {"layers", "Keeps, for each depth, the number of ways to reach each board"},
    {"memo-dfs", "Goes depth first, remembering the sum of each board and moves left"},
    {"hybrid", "Layers for the first moves, then memo-dfs"},
    {"doubling", "Composes leaps of 1, 2, 4, 8... moves; far slower"},
    {"symmetric", "Expands each board once, for all its 8 twins and all its depths"},
};

constexpr OptionSpec kDepth{
    .name = "depth", .type = OptionType::Integer, .help = "The most moves in a game", .most = kDeepest};
constexpr OptionSpec kHash{.name = "hash",
                           .type = OptionType::Choice,
                           .help = "The tables' hash: one multiplication, or FNV-1a",
                           .fallback = "multiply",
                           .choices = "multiply fnv",
                           .algorithms = "layers memo-dfs hybrid"};
constexpr OptionSpec kSumLastLayer{.name = "sumLastLayer",
                                   .type = OptionType::Flag,
                                   .help = "Add the last layer to the sum without storing it",
                                   .fallback = "true",
                                   .algorithms = "layers"};
constexpr OptionSpec kSymmetry{.name = "symmetry",
                               .type = OptionType::Flag,
                               .help = "Remember one board for all its 8 twins",
                               .fallback = "false",
                               .algorithms = "memo-dfs hybrid"};
constexpr OptionSpec kLayerMoves{.name = "layerMoves",
                                 .type = OptionType::Integer,
                                 .help = "The moves played in layers; half of them if left out",
                                 .most = kTopLevel,
                                 .algorithms = "hybrid"};
constexpr OptionSpec kCountGames{.name = "countGames",
                                 .type = OptionType::Flag,
                                 .help = "Also count the games exactly, and their distinct final boards",
                                 .fallback = "false"};
constexpr OptionSpec kShares{
    .name = "shares", .type = OptionType::Flag, .help = "Give each move's share of the sum", .fallback = "true"};
constexpr OptionSpec kDice{.name = "dice",
                           .type = OptionType::Integer,
                           .help = "How many dice are on the board; drawn from the seed if left out",
                           .most = kCells};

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

Value stats_of(const Count& count) {
  return Value::record().set("expanded", count.expanded).set("states", count.states).set("tableHits", count.hits);
}

// False if memory ran out.
Task<bool> drive(Run& run, const Count& count, Method& method) {
  constexpr int64_t kLeastWorkPerStep = 1000;
  int64_t look_ups = 0;
  Step step = Step::More;
  while ((step = method.advance()) == Step::More) {
    const int64_t before = std::exchange(look_ups, count.states + count.hits);
    if (run.spend(std::max(kLeastWorkPerStep, look_ups - before))) co_await run.pause(stats_of(count));
  }
  co_return step == Step::Done;
}

std::unique_ptr<Method> make_method(int name, Count& count, const Options& options) {
  const Tricks tricks{options.choice<Hash>(kHash), options.flag(kSumLastLayer), options.flag(kSymmetry)};
  const int wanted = options.has(kLayerMoves.name) ? static_cast<int>(options.integer(kLayerMoves)) : count.depth / 2;
  switch (name) {
    case kLayers: return layers(count, tricks);
    case kMemoDfs: return layers_then_memo(count, tricks, 0);
    case kHybrid: return wanted < count.depth ? layers_then_memo(count, tricks, wanted) : layers(count, tricks);
    case kDoubling: return doubling(count);
    default: return symmetric(count);
  }
}

Task<bool> add_up(Run& run, Count& count) {
  if (count.depth == 0) {
    count.sum = hash_of(count.start);
  } else {
    const auto method = make_method(run.algorithm.value_or(kSymmetric), count, run.options);
    if (!co_await drive(run, count, *method)) co_return false;
  }
  count.sum &= kAnswerMask;
  co_return true;
}

Value depths_of(const Count& count) {
  Value depths = Value::list();
  for (int depth = 0; depth <= count.depth; ++depth) {
    if (count.boards[depth] > 0) depths.push(Value::record().set("depth", depth).set("boards", count.boards[depth]));
  }
  return depths;
}

Task<Reply> solve(Run& run) {
  auto game = game_of(run);
  if (!game) co_return failure(game);
  run.algorithm = run.algorithm.value_or(kSymmetric);
  Count count(*game, run.memory, run.recorder);
  if (!co_await add_up(run, count)) co_return out_of_memory(stats_of(count));
  Value solution = Value::record().set("depths", depths_of(count));
  if (run.options.flag(kCountGames)) {
    Census census(count);
    if (!co_await drive(run, count, census)) co_return out_of_memory(stats_of(count));
    solution.set("games", census.games()).set("finalBoards", census.final_boards());
  }
  count.narrator.show(kFound, {count.start, 0}, count.sum, 0);
  co_return solved(count.sum, std::move(solution), stats_of(count));
}

Reply describe_file(Run& run) {
  auto file = file_of(run);
  if (!file) return failure(file);
  const Game game = file->game;
  Value reply = Value::record()
                    .set("text", write_file(*file))
                    .set("bare", write_game(game))
                    .set("depth", game.depth)
                    .set("cells", cells_of(game.board));
  if (file->expected) reply.set("expected", *file->expected);
  return reply;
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

Reply list_twins(Run& run) {
  auto game = game_of(run);
  if (!game) return failure(game);
  Value list = Value::list();
  for (Turn turn = 0; turn < kTurns; ++turn) list.push(cells_of(turned(game->board, turn)));
  const Twin kept = canonical(TwinTable::shared().twins(game->board));
  return Value::record().set("twins", std::move(list)).set("canonical", kept.turn());
}

// Games one step simpler, the simplest first. Each has fewer moves, or as many and fewer dice, and none has no move.
Reply list_simpler(Run& run) {
  auto game = game_of(run);
  if (!game) return failure(game);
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
  return Value::record().set("texts", std::move(texts));
}

// Low dice are the likelier, since they make captures; an emptier board gets fewer moves, as in the contest's tests.
Game random_game(const Options& options) {
  Random random(options.integer(kSeed));
  const int dice = options.has(kDice.name) ? static_cast<int>(options.integer(kDice)) : random.below(kCells);
  Game game;
  for (int cell = 0, left = dice; cell < kCells; ++cell) {
    if (random.below(kCells - cell) >= left) continue;
    const int most = random.between(3, kHighestDie + 2);
    game.board |= die_on(cell, random.between(1, std::min(most, kHighestDie)));
    --left;
  }
  game.depth = options.has(kDepth.name) ? options.integer(kDepth) : random.between(1, 8 + 4 * dice);
  return game;
}

Task<Reply> generate(Run& run) {
  const Game game = random_game(run.options);
  Count count(game, run.memory);
  if (!co_await add_up(run, count)) co_return out_of_memory(stats_of(count));
  co_return Value::record().set("text", write_file({game, "", count.sum}));
}

Task<Reply> at_once(Reply (*answer)(Run&), Run& run) { co_return answer(run); }

constexpr Format kFormats[]{{Precedence::FixedShape, claims}};
constexpr OptionSpec kOptions[]{kDepth, kHash, kSumLastLayer, kSymmetry, kLayerMoves, kCountGames};
constexpr OptionSpec kPlaysOptions[]{kShares};
constexpr OptionSpec kGenerateOptions[]{kSeed, kDice};
constexpr Command kCommands[]{
    {"read", [](Run& run) { return at_once(describe_file, run); }},
    {"solve", solve},
    {"generate", outside_embeds(generate), kGenerateOptions},
    {"plays", plays, kPlaysOptions},
    {"twins", outside_embeds(+[](Run& run) { return at_once(list_twins, run); })},
    {"simpler", outside_embeds(+[](Run& run) { return at_once(list_simpler, run); })},
};

}  // namespace

const Kind& kind() {
  static constexpr Kind kCephalopod{"cephalopod", kFormats, kAlgorithms, kOptions, kCommands};
  return kCephalopod;
}

}  // namespace gridlight::cephalopod
