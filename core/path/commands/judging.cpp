#include "core/path/commands/judging.hpp"

#include "core/engine/reply.hpp"
#include "core/judge/estimate_check.hpp"
#include "core/path/state_space.hpp"

namespace gridlight::path {
namespace {

Expected<std::vector<double>> estimates_of(const Options& options, const Map& map) {
  std::vector<double> estimates;
  if (!options.has(kEstimatesOption.name)) return estimates;
  for (const std::string_view word : split(options.text(kEstimatesOption), " ,\t\r\n")) {
    const auto estimate = parse_decimal(word);
    if (!estimate) return bad_input({}, concat({in_quotes(word), " among the estimates"}), "a number");
    estimates.push_back(*estimate);
  }
  if (std::ssize(estimates) == map.extent.area()) return estimates;
  return bad_input({}, concat({estimates.size(), " estimates"}),
                   concat({"one for each of ", map.extent.area(), " cells"}));
}

Task<OpenedSpace> open_space(Request& request) {
  auto map = map_from_anything(request);
  if (!map) co_return failure(map);
  auto query = whole_query_of(request, (*map)->map);
  if (!query) co_return failure(query);
  if (!query->start) co_return refuse("the map has no start");
  if (query->floods) query->goals.clear();
  auto estimates = estimates_of(request.options, (*map)->map);
  if (!estimates) co_return failure(estimates);
  OpenedSpace space = co_await open_state_space(request.context, **map, std::move(*query));
  if (!space || *space == nullptr) co_return space;
  (*space)->rest_of_state = "heading";
  (*space)->has_own_rules = !(*map)->map.has_diagonals || (*map)->map.hex != Hex::None;
  if (!estimates->empty()) {
    (*space)->own_estimates = std::move(*estimates);
    (*space)->own_extent = (*map)->map.extent;
    (*space)->bound = judge::Bound::Unknown;
  }
  co_return space;
}

Value describe_route(judge::StateSpace& space, const judge::Judgement& judgement, Value& /*stats*/) {
  std::vector<Point> path;
  std::vector<int32_t> leaps;
  for (const judge::State state : judgement.path) {
    const Point cell = space.cell_of(state, state).value_or(Point{});
    if (!path.empty() && longer_side(cell - path.back()) > 1) leaps.push_back(static_cast<int32_t>(path.size()));
    path.push_back(cell);
  }
  Value route = Value::record().set("path", Value::points(path));
  if (!leaps.empty()) route.set("leaps", Value::numbers(leaps));
  return route;
}

constexpr Variation kVariations[]{
    {"diagonal", "none", "four-way moves", true},
    {"diagonal", "loose", "diagonal moves that may cut one corner", true},
    {"diagonal", "any", "diagonal moves that may cut corners", true},
    {"diagonalCost", "1", "a diagonal cost of 1", true},
    {"diagonalCost", "1.4", "a diagonal cost of 1.4", true},
    {"diagonalCost", "1.414", "a diagonal cost of 1.414", true},
    {"heuristic", "euclidean", "the Euclidean heuristic", false},
    {"heuristic", "manhattan", "the Manhattan heuristic", false},
    {"heuristic", "chebyshev", "the Chebyshev heuristic", false},
    {"heuristic", "octile", "the octile heuristic", false},
};

}  // namespace

constinit const Judging kJudging{open_space, describe_route, kVariations};

Task<Reply> check_estimates(Request& request) {
  OpenedSpace space = co_await open_space(request);
  if (!space) co_return failure(space);
  if (*space == nullptr) co_return out_of_memory();
  PreparedMap& map = **map_from_anything(request);
  PathQuery query = *whole_query_of(request, map.map);
  if (query.rules.turn_cost > 0) co_return refuse("a heuristic by cell cannot be checked where turns have a cost");
  const FieldQuery towards{.cells = query.goals, .rules = std::move(query.rules)};
  FieldResult field;
  if (auto done = co_await map.flow_field(request.context, towards, field); !done) co_return failure(done);
  // A field that is short of memory drops the tables that the space reads.
  space = co_await open_space(request);
  if (!field.solved() || !space || *space == nullptr) co_return out_of_memory();
  const std::span<const double> to_goal(field.costs.data(), field.costs.size());
  const judge::EstimateCheck check = co_await judge::check_estimate(request.context, **space, map.map.extent, to_goal);
  co_return Value::record()
      .set("width", map.map.extent.width)
      .set("height", map.map.extent.height)
      .set("goals", Value::points(query.goals))
      .set("overestimates", Value::points(check.overestimates))
      .set("inconsistent", Value::points(check.inconsistent));
}

}  // namespace gridlight::path
