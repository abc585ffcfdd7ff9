#include "core/engine/kind.hpp"

#include "core/cephalopod/commands/options.hpp"
#include "core/cephalopod/generator.hpp"
#include "core/cephalopod/plays.hpp"
#include "core/cephalopod/solve.hpp"
#include "core/cephalopod/twins.hpp"
#include "core/engine/reply.hpp"

namespace gridlight::cephalopod {
namespace {

std::optional<int64_t> given(const Options& options, const OptionSpec& spec) {
  if (!options.has(spec.name)) return std::nullopt;
  return options.integer(spec);
}

// The text, at the depth of the options if they give one. An answer recorded for another depth no longer holds.
Expected<GameFile> file_of(Request& request) {
  auto file = read_game(request.puzzle.document(), request.puzzle.notes);
  if (const auto depth = given(request.options, kDepth); file && depth && *depth != file->game.depth) {
    file->game.depth = *depth;
    file->expected.reset();
  }
  return file;
}

Query query_of(const Request& request) {
  const Options& options = request.options;
  return {.algorithm = request.algorithm_among(kAlgorithms),
          .count_games = options.flag(kCountGames),
          .hash = options.choice<Hash>(kHash),
          .sum_last_layer = options.flag(kSumLastLayer),
          .symmetry = options.flag(kSymmetry),
          .layer_moves = given(options, kLayerMoves)};
}

Value describe_cells(Board board) { return Value::numbers(cells_of(board)); }

Value describe_stats(const Stats& stats) {
  return Value::record().set("expanded", stats.expanded).set("states", stats.states).set("tableHits", stats.table_hits);
}

Value describe_solution(const Solution& solution) {
  Value depths = Value::list();
  for (const auto [depth, boards] : solution.depths)
    depths.push(Value::record().set("depth", depth).set("boards", boards));
  Value described = Value::record().set("depths", std::move(depths));
  if (!solution.games.empty()) described.set("games", solution.games).set("finalBoards", solution.final_boards);
  return described;
}

// `shares` may be empty.
Value describe_plays(Game game, std::span<const uint32_t> shares) {
  Value list = Value::list();
  size_t index = 0;
  for (const Play& play : plays_of(game)) {
    Value captured = Value::list();
    for (const Point cell : play.captured) captured.push(cell);
    Value described = Value::record()
                          .set("cell", play.cell)
                          .set("captured", std::move(captured))
                          .set("cells", describe_cells(play.after.board))
                          .set("text", write_game(play.after));
    if (!shares.empty()) described.set("share", shares[index++]);
    list.push(std::move(described));
  }
  return Value::record().set("plays", std::move(list)).set("hash", hash_of(game.board));
}

Task<Reply> read_command(Request& request) {
  auto file = file_of(request);
  if (!file) co_return failure(file);
  const Game game = file->game;
  Value reply = Value::record()
                    .set("text", write_file(*file))
                    .set("bare", write_game(game))
                    .set("depth", game.depth)
                    .set("cells", describe_cells(game.board));
  if (file->expected) reply.set("expected", *file->expected);
  co_return reply;
}

Task<Reply> solve_command(Request& request) {
  auto file = file_of(request);
  if (!file) co_return failure(file);
  const Query query = query_of(request);
  Result result;
  request.watch(result, [&] { return describe_stats(result.stats); });
  auto ended = co_await solve(request.context, file->game, query, result);
  if (!ended) co_return failure(ended);
  co_return describe(result, describe_solution(result.solution), describe_stats(result.stats));
}

Task<Reply> plays_command(Request& request) {
  auto file = file_of(request);
  if (!file) co_return failure(file);
  SharesResult result;
  if (request.options.flag(kShares)) {
    const Query query = query_of(request);
    request.watch(result, [&] { return describe_stats(result.stats); });
    auto ended = co_await shares(request.context, file->game, query, result);
    if (!ended) co_return failure(ended);
    if (!result.solved()) co_return describe(result, {}, describe_stats(result.stats));
  }
  co_return describe_plays(file->game, result.shares);
}

Task<Reply> twins_command(Request& request) {
  auto file = file_of(request);
  if (!file) co_return failure(file);
  Value twins = Value::list();
  for (Transform transform = 0; transform < kTransforms; ++transform)
    twins.push(describe_cells(transformed(file->game.board, transform)));
  co_return Value::record().set("twins", std::move(twins)).set("canonical", canonical_transform(file->game.board));
}

Task<Reply> simpler_command(Request& request) {
  auto file = file_of(request);
  if (!file) co_return failure(file);
  Value texts = Value::list();
  for (const Game game : simpler_games(file->game)) texts.push(write_game(game));
  co_return Value::record().set("texts", std::move(texts));
}

// { text }, with its answer in a comment.
Task<Reply> generate_command(Request& request) {
  const GenerateQuery query{.seed = static_cast<uint64_t>(request.options.integer(kSeed)),
                            .dice = given(request.options, kDice),
                            .depth = given(request.options, kDepth),
                            .counting = query_of(request)};
  GenerateResult result;
  request.watch(result, [&] { return describe_stats(result.stats); });
  auto ended = co_await generate(request.context, query, result);
  if (!ended) co_return failure(ended);
  if (!result.solved()) co_return describe(result, {}, describe_stats(result.stats));
  co_return Value::record().set("text", write_file({result.game, "", static_cast<int64_t>(result.answer)}));
}

constexpr Format kFormats[]{
    {Precedence::FixedShape, [](const Document& document, const Options&) { return claims(document); }},
};
constexpr auto kInfos = infos_of(kAlgorithms);
constexpr Command kRead{"read", read_command};
constexpr Command kSolve{"solve", solve_command};
constexpr Command kPlays{"plays", plays_command, kPlaysOptions};
constexpr Command kTwins{"twins", twins_command};
constexpr Command kFigureCommands[]{kRead, kSolve, kPlays, kTwins};
constexpr Command kCommands[]{
    kRead, kSolve, kPlays, {"generate", generate_command, kGenerateOptions}, kTwins, {"simpler", simpler_command}};

}  // namespace

extern const Kind kKind{"cephalopod", kFormats, kInfos, kOptions, kCommands};
extern const Kind kFigureKind{"cephalopod", kFormats, kInfos, kOptions, kFigureCommands};

}  // namespace gridlight::cephalopod
