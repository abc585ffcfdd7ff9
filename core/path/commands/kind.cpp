#include "core/engine/reply.hpp"
#include "core/map/commands/generator_options.hpp"
#include "core/map/commands/grid_source.hpp"
#include "core/map/commands/map_source.hpp"
#include "core/map/map_text.hpp"
#include "core/path/algorithms.hpp"
#include "core/path/algorithms/jumps/jump_table.hpp"
#include "core/path/barrier.hpp"
#include "core/path/commands/fog.hpp"
#include "core/path/commands/judging.hpp"
#include "core/path/commands/saved_tables.hpp"
#include "core/path/reading.hpp"
#include "core/path/scenario.hpp"

namespace gridlight::path {
namespace {

constexpr OptionSpec kScenarioOption{.name = "scenario",
                                     .type = OptionType::Text,
                                     .label = "Scenario file",
                                     .help = "The text of a Moving AI scenario file for this map"};

bool claims_declared(const Document& document, const Options& options) {
  return is_scenario(document) || (is_declared_map(document, options) && has_endpoints(document, options)) ||
         is_lattice_with_endpoints(document);
}

bool claims_counted(const Document& document, const Options& /*options*/) { return has_counted_header(document); }

// The map as text, with these endpoints and the options' hexagons and portals in place of its own.
Reply describe_with(Request& request, const PreparedMap& prepared, Endpoints endpoints) {
  Map& map = *request.puzzle.kept<Map>();
  auto rules = rules_of(request.options, map);
  if (!rules) return failure(rules);
  const auto exchange = [&] {
    std::swap(map.start, endpoints.start);
    std::swap(map.goals, endpoints.goals);
    if (rules->hex) std::swap(map.hex, *rules->hex);
    if (rules->portals) std::swap(map.portals, *rules->portals);
  };
  exchange();
  Value reply = describe_reading(map);
  const auto* const supplied = prepared.find_table<SuppliedJumps>();
  const bool is_runtime_input = supplied != nullptr && map.goals.size() == 1 && !rules->hex && !rules->portals;
  if (is_runtime_input) reply.set("text", write_runtime_input(map, supplied->lines));
  exchange();
  if (rules->hex) reply.find("settings")->push(kHexOption.name);
  if (rules->portals) reply.find("settings")->push(kPortalsOption.name);
  return reply;
}

Task<Reply> read_text(Request& request, PreparedMap& map) {
  auto endpoints = endpoints_of(request.options, map.map);
  if (!endpoints) co_return failure(endpoints);
  co_return describe_with(request, map, std::move(*endpoints));
}

Task<Reply> place(Request& request, PreparedMap& map) {
  auto endpoints = endpoints_of(request.options, map.map);
  if (!endpoints) co_return failure(endpoints);
  Placement placed;
  if (auto done = co_await place_endpoints(request.context, map, *endpoints, placed); !done) co_return failure(done);
  if (!placed.solved()) co_return out_of_memory();
  co_return describe_with(request, map, std::move(placed.endpoints));
}

Task<Reply> generate(Request& request) {
  auto recipe = recipe_of(request.options);
  if (!recipe) co_return failure(recipe);
  Map map;
  if (!co_await generate_map(request.context, *recipe, map)) co_return out_of_memory();
  request.puzzle.drop<PreparedMap>();
  request.puzzle.keep<Map>(std::move(map));
  PreparedMap& prepared = **map_from_grid(request);
  co_return co_await place(request, prepared);
}

Task<Reply> barrier(Request& request, PreparedMap& map) {
  auto endpoints = endpoints_of(request.options, map.map);
  if (!endpoints) co_return failure(endpoints);
  auto rules = rules_of(request.options, map.map);
  if (!rules) co_return failure(rules);
  Barrier found;
  if (auto done = co_await find_barrier(request.context, map, *endpoints, *rules, found); !done)
    co_return failure(done);
  if (!found.solved()) co_return out_of_memory();
  co_return Value::record().set("walls", Value::points(found.walls)).set("sides", Value::bytes(std::move(found.sides)));
}

Task<Reply> scenario(Request& request, PreparedMap& map) {
  Scenarios scenarios;
  auto done = co_await read_scenarios(request.context, map.map, request.options.text(kScenarioOption), scenarios);
  if (!done) co_return failure(done);
  if (scenarios.skipped > 0) {
    request.puzzle.notes.add(concat({"Skipped ", scenarios.skipped, " of ", scenarios.skipped + scenarios.lines.size(),
                                     " queries, which have an endpoint on a wall."}));
  }
  co_return Value::record()
      .set("skipped", scenarios.skipped)
      .set("queries", Value::int32s(scenarios.queries))
      .set("lengths", Value::float64s(scenarios.lengths))
      .set("lines", Value::int32s(scenarios.lines));
}

template <MapCommand kCommand>
constexpr auto kOnMap = on_map<map_from_anything, kCommand>;

constexpr Format kFormats[]{
    {Precedence::Declared, claims_declared,
     [](const Document& text, const Options& options) { return is_scenario(text) || is_certain_map(text, options); }},
    {Precedence::CountedHeader, claims_counted,
     [](const Document& text, const Options&) { return is_surely_counted(text); }},
    {Precedence::PlainMarked, has_endpoints, is_certain_map}};
constexpr auto kGenerateOptions = joined(kGeneratorOptions, std::array{kHexOption});
constexpr auto kFigureInfos = infos_of(kAlgorithms);
constexpr auto kInfos = joined(kFigureInfos, infos_of(kHierarchies), std::array{&kDstarLite.info});
constexpr auto kExtendedOptions = joined(kOptions, std::array{kSightOption});
constexpr auto kDrawingCommands = std::to_array<Command>({{"read", kOnMap<read_text>},
                                                          {"place", kOnMap<place>},
                                                          {"barrier", kOnMap<barrier>},
                                                          {"jumpTable", kOnMap<give_jump_table>},
                                                          {"jpsTable", kOnMap<give_jps_table>, {&kOutputOption, 1}},
                                                          {"jpsRun", kOnMap<give_jps_run>, {&kOutputOption, 1}}});
constexpr auto kFigureCommands = joined(kSearchCommands<map_from_anything>, kDrawingCommands);
constexpr auto kExtendedCommands = joined(kSearchCommands<map_from_anything, solve_or_walk>, kDrawingCommands);
constexpr auto kJudgedCommands = joined(kExtendedCommands, kOwnSearchCommands);
constexpr auto kCommands = joined(kExtendedCommands, kOpenMapCommands<map_from_anything>, kOwnSearchCommands,
                                  kSavedTableCommands<map_from_anything>,
                                  std::to_array<Command>({{"generate", generate, kGenerateOptions},
                                                          {"scenario", kOnMap<scenario>, {&kScenarioOption, 1}}}));

}  // namespace

Expected<PreparedMap*> map_from_anything(Request& request) {
  Puzzle& puzzle = request.puzzle;
  if (puzzle.kept<Map>() != nullptr || has_grid(puzzle)) return map_from_grid(request);
  auto counted = read(puzzle.document(), wall_rule_of(request.options), puzzle.notes);
  if (!counted) return failure(counted);
  if (auto laid = take_overlays(puzzle, counted->map); !laid) return failure(laid);
  puzzle.keep<Map>(std::move(counted->map));
  PreparedMap* const map = *map_from_grid(request);
  if (counted->table) map->table<SuppliedJumps>().lines = std::move(*counted->table);
  return map;
}

extern const Kind kKind{"path", kFormats, kInfos, kExtendedOptions, kCommands, kFeatureNames};
// For gridlight-path.js. The solver that player.js loads has the extended table.
extern const Kind kFigureKind{
    "path", kFormats, kFigureInfos, kOptions, kFigureCommands, kFeatureNames, "; player.js and gridlight.js have more"};
extern const Kind kExtendedKind{"path", kFormats, kInfos, kExtendedOptions, kExtendedCommands, kFeatureNames};
extern const Kind kJudgedKind{"path", kFormats, kInfos, kExtendedOptions, kJudgedCommands, kFeatureNames};

}  // namespace gridlight::path
