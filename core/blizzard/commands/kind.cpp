#include "core/engine/kind.hpp"

#include "core/blizzard/generator.hpp"
#include "core/blizzard/route.hpp"
#include "core/blizzard/snapshot.hpp"
#include "core/blizzard/solve.hpp"
#include "core/blizzard/state_space.hpp"
#include "core/blizzard/valley_text.hpp"
#include "core/engine/judging.hpp"
#include "core/engine/reply.hpp"

namespace gridlight::blizzard {
namespace {

constexpr OptionSpec kLegs{.name = "legs",
                           .type = OptionType::Integer,
                           .label = "Crossings",
                           .help = "Crossings of the valley: 1 is part 1, 3 is part 2",
                           .fallback = "1",
                           .least = 1,
                           .most = kMaxLegs};
constexpr OptionSpec kMinute{.name = "minute",
                             .type = OptionType::Integer,
                             .label = "Minute",
                             .help = "The minute to show",
                             .fallback = "0",
                             .most = INT32_MAX};
constexpr OptionSpec kRoute{
    .name = "route", .type = OptionType::Text, .label = "Route", .help = "Moves such as v>.> or cells such as 1,0 1,1"};
constexpr OptionSpec kHint{.name = "hint",
                           .type = OptionType::Flag,
                           .label = "Hint",
                           .help = "Also find the fastest route from the last safe cell",
                           .fallback = "false"};
constexpr OptionSpec kWidth{.name = "width",
                            .type = OptionType::Integer,
                            .label = "Width",
                            .help = "Columns inside the walls",
                            .fallback = "24",
                            .least = 2,
                            .most = kMaxSide - 2};
constexpr OptionSpec kHeight{.name = "height",
                             .type = OptionType::Integer,
                             .label = "Height",
                             .help = "Rows inside the walls",
                             .fallback = "10",
                             .least = 1,
                             .most = kMaxSide - 2};
constexpr OptionSpec kDensity{.name = "density",
                              .type = OptionType::Number,
                              .label = "Blizzard density",
                              .help = "The fraction of cells that start with a blizzard",
                              .fallback = "0.75",
                              .most = 1};

bool claims(const Document& document, const Options& /*options*/) { return looks_like_valley(document); }
bool is_certain(const Document& document, const Options& /*options*/) { return is_unambiguous_valley(document); }

Expected<Valley> valley_of(Request& request) {
  return read_valley(request.puzzle.document().body(kValleySyntax, request.puzzle.notes), request.puzzle.notes);
}

int legs_of(const Request& request) { return static_cast<int>(request.options.integer(kLegs)); }

// `; part 1: N` and `; part 2: N` record the answers for one leg and for three.
std::optional<Line> recorded_answer(const Body& body, int legs) {
  return legs == 1 ? body.field("part 1") : legs == 3 ? body.field("part 2") : std::nullopt;
}

Task<Reply> read_command(Request& request) {
  auto valley = valley_of(request);
  if (!valley) co_return failure(valley);
  const Body body = request.puzzle.document().body(kValleySyntax);
  co_return reply_to_read(body.kept_comments(';') + write_valley(*valley), recorded_answer(body, legs_of(request)));
}

Value describe_stats(const Stats& stats) {
  Value described = Value::record().set("expanded", stats.expanded);
  if (stats.reached) described.set("reached", *stats.reached);
  if (stats.minutes) described.set("minutes", *stats.minutes);
  return described;
}

Value describe_result(const Result& result) {
  const auto& [path, arrivals] = result.solution;
  return describe(result, Value::record().set("path", Value::points(path)).set("arrivals", Value::numbers(arrivals)),
                  describe_stats(result.stats));
}

Task<Reply> solve_command(Request& request) {
  auto valley = valley_of(request);
  if (!valley) co_return failure(valley);
  const Query query{legs_of(request), request.algorithm_among(kAlgorithms)};
  Result result;
  request.watch(result, [&result] { return describe_stats(result.stats); });
  if (auto ended = co_await solve(request.context, *valley, query, result); !ended) co_return failure(ended);
  co_return describe_result(result);
}

Task<Reply> weather_command(Request& request) {
  auto valley = valley_of(request);
  if (!valley) co_return failure(valley);
  const auto minute = static_cast<int32_t>(request.options.integer(kMinute));
  Snapshot result;
  if (auto ended = co_await snapshot(request.context, *valley, minute, result); !ended) co_return failure(ended);
  if (result.overlaps > 0)
    request.puzzle.notes.add("A digit counts overlapping blizzards, so this text cannot be read back.");
  co_return Value::record().set("text", result.text).set("overlaps", result.overlaps).set("period", valley->period());
}

Task<Reply> walk_command(Request& request) {
  constexpr const char* kEndings[]{"walking", "arrived", "hit", "wall", "jump"};
  auto valley = valley_of(request);
  if (!valley) co_return failure(valley);
  auto route = read_route(request.options.text(kRoute), valley->entrance);
  if (!route) co_return failure(route);
  const int legs = legs_of(request);
  auto check = check_route(*valley, *route, legs);
  if (!check) co_return failure(check);
  const Walker walker = check->walker;
  Value reply = Value::record()
                    .set("ending", kEndings[static_cast<int>(check->ending)])
                    .set("reason", check->reason)
                    .set("minute", walker.minute)
                    .set("legsDone", walker.leg)
                    .set("path", Value::points(std::span(*route).first(walker.minute + 1)))
                    .set("fault", check->fault)
                    .set("safe", Value::points(check->safe));
  if (!request.options.flag(kHint) || check->ending == Ending::Arrived) co_return reply;
  Result hint;
  request.watch(hint, [&hint] { return describe_stats(hint.stats); });
  if (auto ended = co_await solve_from(request.context, *valley, walker, legs, hint); !ended) co_return failure(ended);
  hint.algorithm = nullptr;  // A hint's reply names no kind and no algorithm.
  co_return std::move(reply).set("hint", describe_result(hint));
}

Task<Reply> generate_command(Request& request) {
  const Options& options = request.options;
  const auto side = [&](const OptionSpec& spec) { return static_cast<int32_t>(options.integer(spec)); };
  const Recipe recipe{.inside = {side(kWidth), side(kHeight)},
                      .density = options.number(kDensity),
                      .seed = static_cast<uint64_t>(options.integer(kSeed))};
  GenerateResult result;
  request.watch(result, [&result] { return describe_stats(result.stats); });
  if (auto ended = co_await generate(request.context, recipe, result); !ended) co_return failure(ended);
  if (!result.solved()) co_return out_of_memory();
  if (result.blizzards < result.wanted) {
    request.puzzle.notes.add(
        concat({"No valley with ", result.wanted, " blizzards was found that can be crossed; this one has ",
                result.blizzards, "."}));
  }
  co_return Value::record().set("text", write_valley(result.valley));
}

Task<OpenedSpace> open_space(Request& request) {
  if (request.puzzle.kept<Valley>() == nullptr) {
    auto valley = valley_of(request);
    if (!valley) co_return failure(valley);
    request.puzzle.keep<Valley>(std::move(*valley));
  }
  co_return make_state_space(*request.puzzle.kept<Valley>(), legs_of(request));
}

Value describe_judged(judge::StateSpace& /*space*/, const judge::Judgement& judgement, Value& /*stats*/) {
  std::vector<Point> path;
  std::vector<int32_t> arrivals;
  for (const judge::State state : judgement.path) {
    if (walker_of(state).leg > std::ssize(arrivals)) arrivals.push_back(static_cast<int32_t>(path.size()));
    path.push_back(walker_of(state).cell);
  }
  return Value::record().set("path", Value::points(path)).set("arrivals", Value::numbers(arrivals));
}

constexpr Judging kJudging{open_space, describe_judged};
constexpr Format kFormats[]{{Precedence::Framed, claims, is_certain}};
constexpr OptionSpec kOptions[]{kLegs};
constexpr OptionSpec kWeatherOptions[]{kMinute};
constexpr OptionSpec kWalkOptions[]{kRoute, kHint};
constexpr OptionSpec kGenerateOptions[]{kSeed, kWidth, kHeight, kDensity};
constexpr auto kInfos = infos_of(kAlgorithms);
constexpr auto kFigureCommands = std::to_array<Command>({{"read", read_command},
                                                         {"solve", solve_command},
                                                         {"weather", weather_command, kWeatherOptions},
                                                         {"walk", walk_command, kWalkOptions}});
constexpr auto kJudgedCommands = joined(kFigureCommands, kJudgingCommands<kJudging>);
constexpr auto kCommands =
    joined(kJudgedCommands, std::to_array<Command>({{"generate", generate_command, kGenerateOptions}}));

}  // namespace

extern const Kind kKind{"blizzard", kFormats, kInfos, kOptions, kCommands};
extern const Kind kFigureKind{"blizzard", kFormats, kInfos, kOptions, kFigureCommands};
extern const Kind kJudgedKind{"blizzard", kFormats, kInfos, kOptions, kJudgedCommands};

}  // namespace gridlight::blizzard
