#include "core/engine/kind.hpp"

#include "core/blizzard/bitset.hpp"
#include "core/blizzard/generator.hpp"
#include "core/blizzard/route.hpp"
#include "core/blizzard/solvers/textbook.hpp"
#include "core/blizzard/valley_text.hpp"
#include "core/engine/reply.hpp"

namespace gridlight::blizzard {
namespace {

constexpr OptionSpec kLegs{.name = "legs",
                           .type = OptionType::Integer,
                           .help = "Crossings of the valley: 1 is part 1, 3 is part 2",
                           .fallback = "1",
                           .least = 1,
                           .most = kMaxLegs};
constexpr OptionSpec kMinute{
    .name = "minute", .type = OptionType::Integer, .help = "The minute to show", .fallback = "0", .most = INT32_MAX};
constexpr OptionSpec kRoute{
    .name = "route", .type = OptionType::Text, .help = "Moves such as v>.> or cells such as 1,0 1,1"};
constexpr OptionSpec kHint{.name = "hint",
                           .type = OptionType::Flag,
                           .help = "Also find the best way on from the last safe cell",
                           .fallback = "false"};
constexpr OptionSpec kWidth{.name = "width",
                            .type = OptionType::Integer,
                            .help = "Columns inside the walls",
                            .fallback = "24",
                            .least = 2,
                            .most = kMaxSide - 2};
constexpr OptionSpec kHeight{.name = "height",
                             .type = OptionType::Integer,
                             .help = "Rows inside the walls",
                             .fallback = "10",
                             .least = 1,
                             .most = kMaxSide - 2};
constexpr OptionSpec kDensity{.name = "density",
                              .type = OptionType::Number,
                              .help = "The share of cells that start with a blizzard",
                              .fallback = "0.75",
                              .most = 1};

constexpr AlgorithmInfo kAlgorithms[]{
    {"bfs", "Takes one state at a time, earliest minute first"},
    {"astar", "Takes the state with the lowest minute plus distance still to go"},
    {"bitset", "Spreads the cloud of all reachable cells, a whole minute at a time"},
};
constexpr int kBitset = 2;

bool claims(const Document& document, const Options& /*options*/) { return looks_like_valley(document); }

Expected<Valley> valley_of(Run& run) {
  return read_valley(run.puzzle.document().body(kValleySyntax, run.puzzle.notes), run.puzzle.notes);
}

int legs_of(const Run& run) { return static_cast<int>(run.options.integer(kLegs)); }

// `; part 1: N` and `; part 2: N` record the answers for one leg and for three.
std::optional<Line> recorded_answer(const Body& body, int legs) {
  return legs == 1 ? body.field("part 1") : legs == 3 ? body.field("part 2") : std::nullopt;
}

Task<Reply> read(Run& run) {
  auto valley = valley_of(run);
  if (!valley) co_return failure(valley);
  const Body body = run.puzzle.document().body(kValleySyntax);
  co_return reply_to_read(body.kept_comments(';') + write_valley(*valley), recorded_answer(body, legs_of(run)));
}

Task<Reply> solve(Run& run) {
  auto valley = valley_of(run);
  if (!valley) co_return failure(valley);
  const int algorithm = *(run.algorithm = run.algorithm.value_or(kBitset));
  Journey journey(*valley, legs_of(run), run.memory);
  Task<Progress> search =
      algorithm == kBitset ? spread_cloud(run, journey) : search_states(run, journey, Textbook(algorithm));
  co_return outcome_of(journey, co_await search);
}

Task<Reply> weather(Run& run) {
  auto valley = valley_of(run);
  if (!valley) co_return failure(valley);
  const Weather sky(*valley, static_cast<int32_t>(run.options.integer(kMinute)));
  std::string text;
  int overlaps = 0;
  for (int y = 0; y < valley->extent.height; ++y) {
    overlaps += write_row(*valley, sky, y, text);
    if (run.spend(valley->extent.width)) co_await run.pause();
  }
  if (overlaps > 0) run.puzzle.notes.add("A digit counts overlapping blizzards, so this text cannot be read back.");
  co_return Value::record().set("text", text).set("overlaps", overlaps).set("period", valley->period());
}

Value safe_cells(const Valley& valley, Walker walker) {
  const Weather next(valley, walker.minute + 1);
  std::vector<Point> cells;
  for (const Point move : kMoves) {
    if (next.is_safe(walker.cell + move)) cells.push_back(walker.cell + move);
  }
  return Value::points(cells);
}

Task<Reply> walk(Run& run) {
  constexpr const char* kEndings[]{"walking", "arrived", "hit", "wall", "jump"};
  auto valley = valley_of(run);
  if (!valley) co_return failure(valley);
  auto route = read_route(run.options.text(kRoute), valley->entrance);
  if (!route) co_return failure(route);
  const Walk walk = follow_route(*valley, *route, legs_of(run));
  const Walker walker = walk.walker;
  const bool arrived = walk.ending == Ending::Arrived;
  Value reply = Value::record()
                    .set("ending", kEndings[static_cast<int>(walk.ending)])
                    .set("reason", walk.reason)
                    .set("minute", walker.minute)
                    .set("legsDone", walker.leg)
                    .set("path", Value::points(std::span(*route).first(walker.minute + 1)))
                    .set("fault", walk.ending >= Ending::Hit ? Value((*route)[walker.minute + 1]) : Value())
                    .set("safe", arrived ? Value::list() : safe_cells(*valley, walker));
  if (run.options.flag(kHint) && !arrived) {
    Journey journey(*valley, legs_of(run), run.memory);
    journey.start = walker;
    reply.set("hint", outcome_of(journey, co_await spread_cloud(run, journey)));
  }
  co_return reply;
}

Task<Reply> generate(Run& run) {
  const auto side = [&](const OptionSpec& spec) { return static_cast<int32_t>(run.options.integer(spec)); };
  return generate_valley(run, {.inside = {side(kWidth), side(kHeight)},
                               .density = run.options.number(kDensity),
                               .seed = static_cast<uint64_t>(run.options.integer(kSeed))});
}

constexpr Format kFormats[]{{Precedence::Framed, claims}};
constexpr OptionSpec kOptions[]{kLegs};
constexpr OptionSpec kWeatherOptions[]{kMinute};
constexpr OptionSpec kWalkOptions[]{kRoute, kHint};
constexpr OptionSpec kGenerateOptions[]{kSeed, kWidth, kHeight, kDensity};
constexpr auto kInfos = infos_of(kAlgorithms);
constexpr auto kFigureCommands = std::to_array<Command>(
    {{"read", read}, {"solve", solve}, {"weather", weather, kWeatherOptions}, {"walk", walk, kWalkOptions}});
constexpr auto kCommands = joined(kFigureCommands, std::to_array<Command>({{"generate", generate, kGenerateOptions}}));

}  // namespace

extern const Kind kKind{"blizzard", kFormats, kInfos, kOptions, kCommands};
extern const Kind kFigureKind{"blizzard", kFormats, kInfos, kOptions, kFigureCommands};

}  // namespace gridlight::blizzard
