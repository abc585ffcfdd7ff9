#include "core/engine/kind.hpp"

#include "core/engine/reply.hpp"
#include "core/map/commands/generator_options.hpp"
#include "core/map/commands/map_source.hpp"
#include "core/map/map_text.hpp"
#include "core/path/barrier.hpp"
#include "core/path/codingame.hpp"
#include "core/path/endpoints.hpp"
#include "core/path/inquiry.hpp"
#include "core/path/queries.hpp"
#include "core/path/scenario.hpp"

namespace gridlight::path {
namespace {

constexpr OptionSpec kCell{.name = "cell", .type = OptionType::Point, .help = "The cell to change"};
constexpr OptionSpec kWall{.name = "wall", .type = OptionType::Flag, .help = "Make it a wall", .fallback = "false"};
constexpr OptionSpec kCost{
    .name = "cost", .type = OptionType::Integer, .help = "Its cost, if open", .fallback = "1", .least = 1, .most = 9};

bool claims_declared(const Document& document, const Options& options) {
  return is_scenario(document) || (is_declared_map(document, options) && has_endpoints(document, options));
}

bool claims_counted(const Document& document, const Options& /*options*/) { return has_counted_header(document); }

// The map as text, with these endpoints in place of its own.
Value describe_with(const Atlas& atlas, Endpoints endpoints) {
  Map& map = atlas.map;
  const auto exchange = [&] {
    std::swap(map.start, endpoints.start);
    std::swap(map.goals, endpoints.goals);
  };
  exchange();
  Value reply = describe_reading(map);
  if (atlas.given_table && map.goals.size() == 1) reply.set("text", write_runtime_input(map, *atlas.given_table));
  exchange();
  return reply;
}

Task<Reply> read(Run& run) {
  auto atlas = atlas_of(run);
  if (!atlas) co_return failure(atlas);
  auto endpoints = endpoints_of(run.options, (*atlas)->map);
  if (!endpoints) co_return failure(endpoints);
  co_return describe_with(**atlas, std::move(*endpoints));
}

Task<Reply> place(Run& run) {
  auto atlas = atlas_of(run);
  if (!atlas) co_return failure(atlas);
  auto endpoints = endpoints_of(run.options, (*atlas)->map);
  if (!endpoints) co_return failure(endpoints);
  if (!co_await (*atlas)->prepare_regions(run, Diagonal::Strict)) co_return out_of_memory();
  if (!co_await place_endpoints(run, **atlas, *endpoints)) co_return refuse("the map has no open cell for a path");
  co_return describe_with(**atlas, std::move(*endpoints));
}

Task<Reply> generate(Run& run) {
  auto recipe = recipe_of(run.options);
  if (!recipe) co_return failure(recipe);
  Map map;
  if (!co_await generate_map(run, *recipe, map)) co_return out_of_memory();
  run.puzzle.drop<Atlas>();
  run.puzzle.keep<Map>(std::move(map));
  co_return co_await place(run);
}

Task<Reply> open(Run& run) {
  auto atlas = atlas_of(run);
  if (!atlas) co_return failure(atlas);
  const Map& map = (*atlas)->map;
  if (auto endpoints = endpoints_of(run.options, map); !endpoints) co_return failure(endpoints);
  (*atlas)->serves_many = true;
  if (auto plan = make_plan(run, **atlas); !plan) co_return failure(plan);
  co_return Value::record().set("width", map.extent.width).set("height", map.extent.height);
}

Task<Reply> set_cell(Run& run) {
  auto atlas = atlas_of(run);
  if (!atlas) co_return failure(atlas);
  const auto cell = run.options.point(kCell);
  if (!cell) co_return bad_input({}, "no cell", "the cell to change");
  if (auto inside = check_inside((*atlas)->map, *cell, "the cell"); !inside) co_return failure(inside);
  const bool wall = run.options.flag(kWall);
  (*atlas)->set_cell(*cell, wall, wall ? 1 : static_cast<int>(run.options.integer(kCost)));
  co_return Value::record();
}

constexpr Format kFormats[]{{Precedence::Declared, claims_declared},
                            {Precedence::CountedHeader, claims_counted},
                            {Precedence::PlainMarked, has_endpoints}};
constexpr auto kOptions =
    joined(std::array{kStartOption, kGoalOption, kDiagonalOption, kHeuristicOption, kWeightOption, kTiesOption,
                      kTurnsOption, kPreprocessingOption, kGoalsOption, kNearestOption, kSmoothOption},
           kMapOptions);
constexpr OptionSpec kBatchOptions[]{kQueriesOption, kCostsOnlyOption};
constexpr OptionSpec kCellOptions[]{kCell, kWall, kCost};
constexpr auto kGenerateOptions = kGeneratorOptions;
constexpr auto kInfos = infos_of(kAlgorithms);
constexpr auto kFigureCommands = std::to_array<Command>({{"solve", solve},
                                                         {"read", read},
                                                         {"place", place},
                                                         {"barrier", barrier},
                                                         {"jumpTable", jump_table},
                                                         {"jpsTable", jps_table, {&kOutputOption, 1}},
                                                         {"jpsRun", jps_run, {&kOutputOption, 1}}});
constexpr auto kCommands =
    joined(kFigureCommands, std::to_array<Command>({{"generate", generate, kGenerateOptions},
                                                    {"openMap", open},
                                                    {"prepare", prepare},
                                                    {"setCell", set_cell, kCellOptions},
                                                    {"findPaths", find_paths, kBatchOptions},
                                                    {"distances", measure_distances},
                                                    {"scenario", read_scenario, {&kScenarioOption, 1}}}));

}  // namespace

extern const Kind kKind{"path", kFormats, kInfos, kOptions, kCommands};
extern const Kind kFigureKind{"path", kFormats, kInfos, kOptions, kFigureCommands};

}  // namespace gridlight::path
