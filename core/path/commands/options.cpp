#include "core/path/commands/options.hpp"

#include "core/engine/registry.hpp"

namespace gridlight::path {
namespace {

// Each entry is `type=cost`, or the cost of the type after the last: `1,3,wall` or `1=wall,9=1`.
Expected<void> read_terrain_costs(std::string_view text, std::vector<double>& costs) {
  for (int64_t type = 0; !text.empty(); ++type) {
    const std::string_view entry = text.substr(0, text.find_first_of(", "));
    text = trim(text.substr(std::min(entry.size() + 1, text.size())));
    const size_t equals = entry.find('=');
    if (equals != std::string_view::npos) type = parse_integer(entry.substr(0, equals)).value_or(-1);
    const std::string_view value = entry.substr(equals + 1);
    const auto cost = equal_ignoring_case(value, "wall") || equal_ignoring_case(value, "Infinity")
                          ? std::optional(0.0)
                          : parse_decimal(value);
    if (!cost || type < 0 || type > UINT8_MAX) {
      return bad_input({}, in_quotes(entry) + " in terrainCosts", "costs for types from 0 to 255, as 1=wall,9=1");
    }
    while (std::ssize(costs) <= type) costs.push_back(NAN);
    costs[type] = *cost;
  }
  return {};
}

}  // namespace

Expected<Endpoints> endpoints_of(const Options& options, const Map& map) {
  Endpoints endpoints{options.has(kStartOption.name) ? options.point(kStartOption) : map.start};
  if (options.has(kGoalsOption.name)) endpoints.goals = options.points(kGoalsOption);
  if (const auto goal = options.point(kGoalOption)) endpoints.goals.push_back(*goal);
  if (endpoints.goals.empty() && !options.has(kGoalsOption.name)) endpoints.goals = map.goals;
  if (auto inside = check_endpoints(map, endpoints.start, endpoints.goals); !inside) return failure(inside);
  return endpoints;
}

Expected<Rules> rules_of(const Options& options, const Map& map) {
  const auto has = [&](const OptionSpec& spec) { return options.has(spec.name); };
  Rules rules{.wrap = wrap_of(options), .hex = hex_of(options)};
  if (has(kDiagonalOption)) rules.diagonal = options.choice<Diagonal>(kDiagonalOption);
  if (has(kDiagonalCostOption)) rules.diagonal_cost = options.number(kDiagonalCostOption);
  if (has(kTurnCostOption)) rules.turn_cost = options.number(kTurnCostOption);
  if (has(kFacingOption)) rules.facing = kStraightDirections[options.choice<int>(kFacingOption)];
  if (has(kUnitSizeOption)) rules.unit_size = static_cast<int>(options.integer(kUnitSizeOption));
  if (has(kWithinOption)) rules.within = static_cast<int>(options.integer(kWithinOption));
  if (auto read = read_terrain_costs(options.text(kTerrainCostsOption), rules.terrain_costs); !read)
    return failure(read);
  if (auto read = read_portals_option(options, map, rules.portals); !read) return failure(read);
  return rules;
}

Expected<PathQuery> query_of(const Options& options, const Algorithm* algorithm, const Map& map) {
  const auto has = [&](const OptionSpec& spec) { return options.has(spec.name); };
  auto rules = rules_of(options, map);
  if (!rules) return failure(rules);
  PathQuery query{.algorithm = algorithm,
                  .rules = std::move(*rules),
                  .nearest = options.flag(kNearestOption),
                  .smooth = options.flag(kSmoothOption),
                  .preprocessing = options.flag(kPreprocessingOption)};
  if (has(kHeuristicOption)) query.heuristic = options.choice<Heuristic>(kHeuristicOption);
  if (has(kWeightOption)) query.weight = options.number(kWeightOption);
  if (has(kTiesOption)) query.ties = options.choice<Ties>(kTiesOption);
  if (has(kTurnsOption)) query.turns = options.choice<Turns>(kTurnsOption);
  if (has(kLandmarksOption)) query.landmarks = static_cast<int>(options.integer(kLandmarksOption));
  if (has(kDepthLimitOption)) query.depth_limit = static_cast<uint32_t>(options.integer(kDepthLimitOption));
  if (!is_for_games() && has(kSightOption)) query.sight = options.number(kSightOption);
  if (!options.flag(kEveryCellOption)) query.form = PathForm::Nodes;
  if (!options.flag(kCornersOnlyOption)) return query;
  if (has(kEveryCellOption) && query.form == PathForm::EveryCell)
    return refuse("the option everyCell cannot be combined with cornersOnly");
  query.form = PathForm::Corners;
  return query;
}

Expected<PathQuery> whole_query_of(const Request& request, const Map& map) {
  auto endpoints = endpoints_of(request.options, map);
  if (!endpoints) return failure(endpoints);
  const bool floods = request.options.has(kGoalOption.name) && !request.options.point(kGoalOption);
  if (!floods) {
    if (auto both = check_both_endpoints(map, endpoints->start, endpoints->goals); !both) return failure(both);
  }
  auto query = query_of(request.options, algorithm_of(request.algorithm), map);
  if (!query) return query;
  query->floods = floods;
  query->start = endpoints->start;
  query->goals = std::move(endpoints->goals);
  return query;
}

}  // namespace gridlight::path
