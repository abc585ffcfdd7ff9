// The commands that search a map.
#include "core/engine/reply.hpp"
#include "core/map/commands/grid_source.hpp"
#include "core/path/codingame/supplied_table.hpp"
#include "core/path/commands/commands.hpp"

namespace gridlight::path {
namespace {

Value describe(const Route& route) {
  Value described = Value::record().set("path", Value::points(route.path));
  if (!route.leaps.empty()) described.set("leaps", Value::numbers(route.leaps));
  return described;
}

Value with_paths(Value record, PackedPaths& paths) {
  return std::move(record)
      .set("offsets", Value::int32s(std::move(paths.offsets)))
      .set("points", Value::int32s(std::move(paths.points)));
}

Task<Reply> refused(InputError error) { co_return Refusal(std::move(error)); }

using FieldCall = Task<Expected<void>> (PreparedMap::*)(Context&, const FieldQuery&, FieldResult&);
constexpr FieldCall kDistances = &PreparedMap::distances;
constexpr FieldCall kFlowField = &PreparedMap::flow_field;
constexpr FieldCall kReachable = &PreparedMap::reachable;

// Goals with costs may be every cell of the map, so they come as attachments, with the option `goals` empty.
Task<Reply> make_field(Request& request, PreparedMap& map, FieldCall call) {
  const bool towards = call == kFlowField;
  auto endpoints = endpoints_of(request.options, map.map);
  if (!endpoints) co_return failure(endpoints);
  auto rules = rules_of(request.options, map.map);
  if (!rules) co_return failure(rules);
  FieldQuery query{.rules = std::move(*rules)};
  if (towards) query.cells = std::move(endpoints->goals);
  if (towards && query.cells.empty() && request.options.has(kGoalsOption.name)) {
    query.cells = take_attachment<Point>(request.puzzle, "goalCells");
    query.goal_costs = take_attachment<double>(request.puzzle, "goalCosts");
  }
  if (!towards && endpoints->start) query.cells.push_back(*endpoints->start);
  if (request.options.has(kFieldOptions[0].name)) query.range = request.options.number(kFieldOptions[0]);
  FieldResult result;
  request.watch(result, [&] { return path::describe(result.stats); });
  if (auto done = co_await (map.*call)(request.context, query, result); !done) co_return failure(done);
  Value reply = describe_search(result, path::describe(result.stats));
  if (!result.solved()) co_return reply;
  Value costs = Value::float64s(std::move(result.costs));
  reply.set(call == kDistances ? Key("distances") : Key("costs"), std::move(costs));
  if (towards) reply.set("next", Value::int32s(std::move(result.next)));
  if (call == kReachable) reply.set("cells", Value::points(result.cells));
  co_return reply;
}

}  // namespace

Task<Reply> start_on(Expected<PreparedMap*> map, Request& request, MapCommand command) {
  return map ? command(request, **map) : refused(std::move(map.error()));
}

// `prepared` runs from 0 to 1 in each stage.
Value describe(const PathStats& stats) {
  const auto [stage, done] = stats.preparation;
  if (stage != nullptr) return Value::record().set("stage", stage).set("prepared", done);
  Value described = gridlight::describe(static_cast<const SearchCounts&>(stats));
  if (stats.scanned) described.set("scanned", *stats.scanned);
  return described;
}

Value describe(const PathResult& result) {
  Value solution = describe(static_cast<const Route&>(result.solution));
  if (const auto& smoothed = result.solution.smoothed)
    solution.set("smoothed", describe(*smoothed).set("length", smoothed->length));
  Value reply = gridlight::describe(result, std::move(solution), describe(result.stats), "depthLimit");
  if (result.flooded) reply.set("flooded", true);
  if (result.nearest) reply.set("nearest", true).set("reason", result.reason);
  return reply;
}

Value describe_search(const Outcome& outcome, Value stats) {
  if (!outcome.solved()) return gridlight::describe(outcome, {}, std::move(stats));
  return Value::record()
      .set("status", Value::word("solved"))
      .set("algorithm", Value::word(outcome.algorithm->name))
      .set("stats", std::move(stats));
}

void note_foreign_table(Puzzle& puzzle, const PreparedMap& map) {
  if (is_for_games()) return;
  if (const auto* supplied = map.find_table<SuppliedJumps>(); supplied != nullptr && supplied->is_foreign) {
    puzzle.notes.add("The given table is not the one that its floor cells make; it was used as given.");
  }
}

Task<Reply> solve(Request& request, PreparedMap& map) {
  auto query = whole_query_of(request, map.map);
  if (!query) co_return failure(query);
  prefer_supplied_table(map, *query);
  PathResult result;
  request.watch(result, [&] { return describe(result.stats); });
  if (auto done = co_await map.find(request.context, *query, result); !done) co_return failure(done);
  note_foreign_table(request.puzzle, map);
  co_return describe(result);
}

Task<Reply> find_paths(Request& request, PreparedMap& map) {
  std::vector<Point> ends = take_attachment<Point>(request.puzzle, kQueriesOption.name);
  if (request.options.has(kQueriesOption.name)) ends = request.options.points(kQueriesOption);
  auto query = query_of(request.options, algorithm_of(request.algorithm), map.map);
  if (!query) co_return failure(query);
  prefer_supplied_table(map, *query);
  BatchResult result;
  const auto stats = [&] {
    if (result.stats.preparation.stage != nullptr) return describe(result.stats);
    return Value::record().set("expanded", result.stats.expanded).set("queries", result.queries);
  };
  request.watch(result, stats);
  const bool costs_only = request.options.flag(kCostsOnlyOption);
  if (auto done = co_await map.find_all(request.context, ends, *query, costs_only, result); !done)
    co_return failure(done);
  note_foreign_table(request.puzzle, map);
  if (!result.solved()) co_return describe_search(result, stats());
  Value reply = with_paths(describe_search(result, stats()), result.paths)
                    .set("costs", Value::float64s(std::move(result.costs)))
                    .set("expanded", Value::int32s(std::move(result.expanded)))
                    .set("optimal", result.optimal);
  if (query->nearest) reply.set("nearest", Value::bytes(std::move(result.nearest)));
  if (query->smooth) {
    reply.set("smoothed", with_paths(Value::record(), result.smoothed)
                              .set("lengths", Value::float64s(std::move(result.smoothed_lengths))));
  }
  co_return reply;
}

Task<Reply> measure_distances(Request& request, PreparedMap& map) { return make_field(request, map, kDistances); }

Task<Reply> make_flow_field(Request& request, PreparedMap& map) { return make_field(request, map, kFlowField); }

Task<Reply> list_reachable(Request& request, PreparedMap& map) { return make_field(request, map, kReachable); }

Task<Reply> prepare(Request& request, PreparedMap& map) {
  auto query = query_of(request.options, algorithm_of(request.algorithm), map.map);
  if (!query) co_return failure(query);
  prefer_supplied_table(map, *query);
  PathResult result;
  request.watch(result, [&] { return describe(result.stats); });
  if (auto done = co_await map.prepare(request.context, *query, result); !done) co_return failure(done);
  note_foreign_table(request.puzzle, map);
  co_return describe_search(result, Value::record());
}

}  // namespace gridlight::path
