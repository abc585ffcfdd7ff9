#include "core/engine/kind.hpp"

#include "core/engine/judging.hpp"
#include "core/engine/reply.hpp"
#include "core/slide/board_text.hpp"
#include "core/slide/commands/generate.hpp"
#include "core/slide/game.hpp"
#include "core/slide/solve.hpp"
#include "core/slide/state_space.hpp"

namespace gridlight::slide {
namespace {

constexpr OptionSpec kMaxMoves{.name = "maxMoves",
                               .type = OptionType::Integer,
                               .label = "Move limit",
                               .help = "Only look for solutions of at most this many moves",
                               .most = kMaxMovesRange.most};
constexpr OptionSpec kPlayed{.name = "played",
                             .type = OptionType::Points,
                             .label = "Moves played",
                             .help = "The moves made so far: for each, its first and last cell"};

// About what a move of the reply takes up.
constexpr uint32_t kBytesPerMove = 400;

Expected<Reading> reading_of(Request& request) { return read_board(request.puzzle.document(), request.puzzle.notes); }

Expected<void> replay(Game& game, const Options& options) {
  const std::vector<Point> played = options.points(kPlayed);
  for (size_t i = 0; i < played.size(); i += 2) {
    if (i + 1 == played.size() || !game.play({played[i], played[i + 1]})) {
      return bad_input({}, concat({"move ", i / 2 + 1, " from ", played[i].x, ",", played[i].y}),
                       "a pawn's cell, then the cell where one of its slides ends");
    }
  }
  return {};
}

// It starts where the moves played have led.
Expected<Board> board_to_solve(Request& request) {
  auto reading = reading_of(request);
  if (!reading) return failure(reading);
  if (auto complete = check_complete(reading->board, reading->body.lines[0].place()); !complete)
    return failure(complete);
  if (!request.options.has(kPlayed.name)) return std::move(reading->board);
  Game game(std::move(reading->board));
  if (auto replayed = replay(game, request.options); !replayed) return failure(replayed);
  return game.from_here();
}

Value describe_stats(const Stats& stats) {
  return Value::record()
      .set("expanded", stats.expanded)
      .set("states", stats.states)
      .set("depth", stats.depth)
      .set("ruledOut", stats.ruled_out())
      .set("statesPerDepth", Value::numbers(stats.states_per_depth()));
}

Value describe_solution(const Solution& solution) {
  Value moves = Value::list();
  for (const Move move : solution.moves) moves.push(Value::record().set("from", move.from).set("to", move.to));
  return Value::record().set("moves", std::move(moves));
}

Task<Reply> read_command(Request& request) {
  auto reading = reading_of(request);
  if (!reading) co_return failure(reading);
  co_return reply_to_read(reading->body.kept_comments(';') + write_lattice(reading->board),
                          reading->body.field("optimal"));
}

// Also `hint`, which takes the moves played.
Task<Reply> solve_command(Request& request) {
  auto board = board_to_solve(request);
  if (!board) co_return failure(board);
  Query query{.algorithm = request.algorithm_among(kAlgorithms), .bytes_per_move = kBytesPerMove};
  if (request.options.has(kMaxMoves.name)) query.max_moves = request.options.integer(kMaxMoves);
  Result result;
  request.watch(result, [&] { return describe_stats(result.stats); });
  auto ended = co_await solve(request.context, *board, query, result);
  if (!ended) co_return failure(ended);
  co_return describe(result, describe_solution(result.solution), describe_stats(result.stats), "maxMoves");
}

Task<Reply> position_command(Request& request) {
  auto reading = reading_of(request);
  if (!reading) co_return failure(reading);
  Game game(std::move(reading->board));
  if (auto replayed = replay(game, request.options); !replayed) co_return failure(replayed);
  const Board& board = game.board();
  Value pawns = Value::list();
  for (int pawn = 0; pawn < board.pawns; ++pawn) {
    Value slides = Value::list();
    for (int side = 0; side < kSides; ++side) slides.push(game.landing(pawn, side));
    pawns.push(
        Value::record().set("fox", pawn < board.foxes).set("at", game.at(pawn)).set("slides", std::move(slides)));
  }
  co_return Value::record()
      .set("width", board.extent.width)
      .set("height", board.extent.height)
      .set("tiles", Value::bytes({reinterpret_cast<const uint8_t*>(board.tiles.data()), board.tiles.size()}))
      .set("exits", Value::bytes(board.exits))
      .set("pawns", std::move(pawns))
      .set("solved", game.solved());
}

Task<OpenedSpace> open_space(Request& request) {
  if (request.puzzle.kept<Board>() == nullptr) {
    auto board = board_to_solve(request);
    if (!board) co_return failure(board);
    request.puzzle.keep<Board>(std::move(*board));
  }
  auto space = make_state_space(*request.puzzle.kept<Board>(), request.context.memory);
  if (space && request.options.has(kMaxMoves.name))
    space->most_moves = static_cast<int32_t>(request.options.integer(kMaxMoves));
  co_return space;
}

Value describe_judged(judge::StateSpace& space, const judge::Judgement& judgement, Value& stats) {
  const auto& [path, per_depth] = std::tie(judgement.path, judgement.per_depth);
  stats.set("states", judgement.counts.reached).set("depth", per_depth.size() - 1).set("ruledOut", 0);
  stats.set("statesPerDepth",
            Value::numbers(std::span(per_depth).first(std::min<size_t>(per_depth.size(), Stats::kTalliedDepths))));
  Solution solution;
  for (size_t i = 1; i < path.size(); ++i)
    solution.moves.push_back(
        {space.cell_of(path[i - 1], path[i]).value_or(Point{}), space.cell_of(path[i], path[i - 1]).value_or(Point{})});
  return describe_solution(solution);
}

constexpr Judging kJudging{open_space, describe_judged};
constexpr Format kFormats[]{
    {Precedence::Drawn, [](const Document& document, const Options&) { return claims_lattice(document); }},
    {Precedence::Marked, [](const Document& document, const Options&) { return claims_compact(document); },
     [](const Document& document, const Options&) { return has_no_blank_cells(document); }},
};
constexpr OptionSpec kOptions[]{kMaxMoves};
constexpr OptionSpec kPlayOptions[]{kPlayed};
constexpr auto kInfos = infos_of(kAlgorithms);
constexpr auto kFigureCommands = std::to_array<Command>({{"read", read_command},
                                                         {"solve", solve_command},
                                                         {"position", position_command, kPlayOptions},
                                                         {"hint", solve_command, kPlayOptions}});
constexpr auto kJudgedCommands = joined(kFigureCommands, kJudgingCommands<kJudging>);
constexpr auto kCommands =
    joined(kJudgedCommands, std::to_array<Command>({{"generate", generate_command, kGeneratorOptions}}));

}  // namespace

extern const Kind kKind{"slide", kFormats, kInfos, kOptions, kCommands};
extern const Kind kFigureKind{"slide", kFormats, kInfos, kOptions, kFigureCommands};
extern const Kind kJudgedKind{"slide", kFormats, kInfos, kOptions, kJudgedCommands};

}  // namespace gridlight::slide
