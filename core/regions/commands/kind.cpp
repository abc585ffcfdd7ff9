#include "core/engine/kind.hpp"

#include "core/engine/reply.hpp"
#include "core/map/commands/generator_options.hpp"
#include "core/map/commands/map_options.hpp"
#include "core/map/commands/map_source.hpp"
#include "core/map/commands/splitting.hpp"
#include "core/map/map_text.hpp"
#include "core/regions/commands/options.hpp"
#include "core/regions/maze.hpp"
#include "core/regions/repair.hpp"
#include "core/regions/solve.hpp"
#include "core/regions/text.hpp"

namespace gridlight::regions {
namespace {

int neighbours_of(const Options& options) { return static_cast<int>(options.integer(kNeighbours)); }

Value describe_stats(const Stats& stats) {
  Value described = Value::record().set("expanded", stats.expanded);
  if (stats.hops) described.set("hops", *stats.hops);
  if (stats.depth) described.set("depth", *stats.depth);
  return described;
}

Value describe_solution(Solution& solution, const Query& query) {
  Value described =
      Value::record().set("connected", solution.connected).set("sizes", Value::numbers(std::move(solution.sizes)));
  if (query.bounds) described.set("bounds", Value::int32s(std::move(solution.bounds)));
  if (solution.joined) described.set("joined", *solution.joined);
  if (query.labels) described.set("labels", Value::int32s(std::move(solution.labels)));
  return described;
}

bool has_path_rules(const Map& map) {
  return !map.portals.empty() || map.exits.find_first_not_of('\0') != std::string::npos;
}

bool has_one_way_rules(const Map& map) {
  for (int32_t cell = 0; cell < std::ssize(map.exits); ++cell) {
    if (map.exits[cell] == 0) continue;
    const Point at = map.extent.point(cell);
    const auto is_one_way = [&](Direction side) { return map.edge(at, side) == Edge::In; };
    if (map.arrow(at) || std::ranges::any_of(kStraightDirections, is_one_way)) return true;
  }
  return !map.portals.empty();
}

void note_losses(const Map& map, Notation notation, Notes& notes) {
  if (notation == Notation::Array) {
    if (map.has_costs()) notes.add("The array holds each cell's cost, and 0 for a wall.");
    return;
  }
  if (map.start || !map.goals.empty() || map.has_costs()) {
    notes.add(concat({notation == Notation::MovingAi ? "A Moving AI map" : "A matrix",
                      " holds only walls, so costs, the start and goals were left out."}));
  }
  if (has_path_rules(map) || map.hex != Hex::None) {
    notes.add("Thin walls, one-way cells, portals and hexagons are only kept in plain text and in an array.");
  }
}

// { text }, in the format that the options ask for.
Task<Value> describe_map(Request& request, const Map& map) {
  const auto notation = request.options.choice<Notation>(kFormat);
  if (notation != Notation::Text) note_losses(map, notation, request.puzzle.notes);
  const std::string text = co_await write(request.context, map, notation);
  co_return Value::record().set("text", text);
}

Task<Reply> read_command(Request& request) {
  auto map = map_of(request);
  if (!map) co_return failure(map);
  const auto hex = hex_of(request.options);
  const Hex own = std::exchange((*map)->hex, hex.value_or((*map)->hex));
  Value reply = describe_reading(**map);
  (*map)->hex = own;
  if (hex) reply.find("settings")->push(kHexOption.name);
  co_return reply;
}

Task<Reply> solve_command(Request& request) {
  auto map = map_of(request);
  if (!map) co_return failure(map);
  const Options& options = request.options;
  Query query{.neighbours = neighbours_of(options),
              .bounds = options.flag(kBounds),
              .labels = options.flag(kLabels),
              .joined = options.points(kJoined),
              .algorithm = request.algorithm_among(kAlgorithms),
              .hex = hex_of(options),
              .wrap = wrap_of(options)};
  if (auto read = read_portals_option(options, **map, query.portals); !read) co_return failure(read);
  if (has_one_way_rules(**map) || (query.portals && !query.portals->empty())) {
    request.puzzle.notes.add("Regions treat one-way edges, one-way cells and portals as going both ways.");
  }
  if (options.has(kJoined.name) && query.joined.size() < 2) {
    co_return bad_input({}, in_quotes(options.text(kJoined)) + " for the option joined",
                        "two cells or more, such as 3,4 5,6");
  }
  Result result;
  request.watch(result, [&result] { return describe_stats(result.stats); });
  if (auto ended = co_await solve(request.context, **map, query, result); !ended) co_return failure(ended);
  co_return describe(result, describe_solution(result.solution, query), describe_stats(result.stats));
}

// The puzzle's own map stays as it is.
Task<Reply> repair_command(Request& request) {
  auto map = map_of(request);
  if (!map) co_return failure(map);
  RepairQuery query{request.options.choice<RepairMethod>(kMethod), neighbours_of(request.options),
                    hex_of(request.options), wrap_of(request.options)};
  if (auto read = read_portals_option(request.options, **map, query.portals); !read) co_return failure(read);
  RepairResult result;
  if (auto ended = co_await repair(request.context, **map, query, result); !ended) co_return failure(ended);
  if (!result.solved()) co_return out_of_memory();
  Value reply = co_await describe_map(request, result.map);
  co_return std::move(reply)
      .set("regions", result.answer)
      .set("changed", Value::int32s(std::move(result.changed)))
      .set("tunnels", Value::int32s(std::move(result.tunnels)));
}

Task<Reply> generate_command(Request& request) {
  const Options& options = request.options;
  auto recipe = recipe_of(options);
  if (!recipe) co_return failure(recipe);
  const GenerateQuery query{*recipe, options.choice<Connect>(kConnect), neighbours_of(options),
                            options.integer(kSeeds)};
  GenerateResult result;
  if (auto ended = co_await generate(request.context, query, result); !ended) co_return failure(ended);
  if (!result.solved()) co_return describe(result, {}, Value::record().set("expanded", result.tried), "seeds");
  Value reply = co_await describe_map(request, result.map);
  co_return std::move(reply).set("seed", result.seed).set("regions", result.answer);
}

Task<Reply> survey_command(Request& request) {
  auto recipe = recipe_of(request.options);
  if (!recipe) co_return failure(recipe);
  const SurveyQuery query{*recipe, neighbours_of(request.options), request.options.integer(kSeeds)};
  SurveyResult result;
  request.watch(result,
                [&result] { return Value::record().set("expanded", result.tried).set("connected", result.connected); });
  if (auto ended = co_await survey(request.context, query, result); !ended) co_return failure(ended);
  if (!result.solved()) co_return out_of_memory();
  co_return Value::record()
      .set("seeds", result.tried)
      .set("connected", result.connected)
      .set("share", result.answer)
      .set("meanRegions", static_cast<double>(result.regions) / static_cast<double>(result.tried))
      .set("firstConnected", result.first_connected);
}

Task<Reply> rebuild_maze_command(Request& request) {
  auto map = map_of(request);
  if (!map) co_return failure(map);
  MazeResult result;
  if (auto ended = co_await rebuild_maze(request.context, **map, result); !ended) co_return failure(ended);
  if (!result.solved()) co_return out_of_memory();
  co_return Value::record().set("text", write_map(result.map));
}

Task<Reply> export_command(Request& request) {
  auto map = map_of(request);
  if (!map) co_return failure(map);
  co_return co_await describe_map(request, **map);
}

// A declared map with endpoints is claimed by `path`, at the same precedence.
bool claims_declared(const Document& document, const Options& options) {
  return is_declared_map(document, options) && !has_endpoints(document, options);
}

bool claims_the_rest(const Document& /*document*/, const Options& /*options*/) { return true; }

constexpr Format kFormats[]{{Precedence::Declared, claims_declared, is_certain_map},
                            {Precedence::Plain, claims_the_rest, is_certain_map}};
constexpr auto kOptions = joined(std::array{kNeighbours, kHexOption, kWrapOption, kPortalsOption}, kMapOptions);
constexpr OptionSpec kSolveOptions[]{kBounds, kLabels, kJoined};
constexpr OptionSpec kRepairOptions[]{kMethod, kFormat};
constexpr auto kGenerateOptions = joined(kGeneratorOptions, std::array{kConnect, kSeeds, kFormat});
constexpr auto kSurveyOptions = joined(kGeneratorOptions, std::array{kSeeds});
constexpr auto kInfos = infos_of(kAlgorithms);

constexpr Command kRead{"read", read_command};
constexpr Command kSolve{"solve", solve_command, kSolveOptions};
constexpr Command kRepair{"repair", repair_command, kRepairOptions};
constexpr Command kGenerate{"generate", generate_command, kGenerateOptions};
constexpr Command kSurvey{"survey", survey_command, kSurveyOptions};
constexpr Command kRebuildMaze{"rebuildMaze", rebuild_maze_command};
constexpr Command kExportMap{"exportMap", export_command, {&kFormat, 1}};
constexpr Command kCommands[]{kRead,        kSolve,     kRepair,     kGenerate,    kSurvey,
                              kRebuildMaze, kExportMap, kSplitTable, kSplitLattice};
constexpr Command kFigureCommands[]{kRead, kSolve, kRepair, kRebuildMaze};

}  // namespace

extern const Kind kKind{"regions", kFormats, kInfos, kOptions, kCommands};
extern const Kind kFigureKind{"regions", kFormats, kInfos, kOptions, kFigureCommands};

}  // namespace gridlight::regions
