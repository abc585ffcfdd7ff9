// The commands that hand out the jump table, and CodinGame's outputs.
#include "core/engine/reply.hpp"
#include "core/path/algorithms.hpp"
#include "core/path/algorithms/jumps/goal_bounds.hpp"
#include "core/path/codingame/outputs.hpp"
#include "core/path/commands/commands.hpp"

namespace gridlight::path {
namespace {

Value describe(const Fault& fault) {
  return Value::record()
      .set("line", fault.line)
      .set("found", fault.found)
      .set("expected", fault.expected)
      .set("reason", fault.reason)
      .set("cell", fault.cell)
      .set("rightCell", fault.right_cell);
}

Value named_for(const Outcome& outcome) {
  return Value::record().set("algorithm", Value::word(outcome.algorithm->name));
}

// { text }; or with an output to check, { fault }, which is null if there is none.
Task<Reply> give_output(Request& request, PreparedMap& map, Expected<PathQuery> query, decltype(jps_run)* make) {
  if (!query) co_return failure(query);
  const auto output = request.options.given(kOutputOption.name);
  CodinGameResult result;
  request.watch(result, [&] { return path::describe(result.stats); });
  if (auto done = co_await make(request.context, map, *query, output, result); !done) co_return failure(done);
  note_foreign_table(request.puzzle, map);
  if (!result.solved()) co_return describe_search(result, Value::record());
  if (!output) co_return named_for(result).set("text", result.text);
  co_return named_for(result).set("fault", result.fault ? describe(*result.fault) : Value());
}

}  // namespace

Task<Reply> give_jps_table(Request& request, PreparedMap& map) {
  return give_output(request, map, query_of(request.options, nullptr, map.map), jps_table);
}

Task<Reply> give_jps_run(Request& request, PreparedMap& map) {
  return give_output(request, map, whole_query_of(request, map.map), jps_run);
}

// For drawing, as the bytes of JumpTable and GoalBounds: { jumps }, and with goal bounds, { boxIndex, boxes }.
Task<Reply> give_jump_table(Request& request, PreparedMap& map) {
  const Algorithm* algorithm = algorithm_of(request.algorithm);
  if (algorithm == nullptr || !algorithm->info.prepares.contains("jump-table")) algorithm = &kJpsPlus;
  auto query = query_of(request.options, algorithm, map.map);
  if (!query) co_return failure(query);
  auto plan = make_plan(map, *query, {});
  if (!plan) co_return failure(plan);
  PathResult result;
  result.algorithm = &algorithm->info;
  request.watch(result, [&] { return describe(result.stats); });
  const SearchSetup setup{request.context, map, *plan};
  if (!co_await update_tables(setup, algorithm->list_tables, result.stats.preparation)) {
    result.end_out_of_memory();
    co_return describe_search(result, Value::record());
  }
  note_foreign_table(request.puzzle, map);
  const auto bytes_of = [](const auto& buffer) {
    return Value::bytes({reinterpret_cast<const uint8_t*>(buffer.data()), buffer.size() * sizeof buffer[0]});
  };
  Value reply = named_for(result).set("jumps", bytes_of(map.table<JumpTable>().from));
  if (algorithm->info.prepares.contains("goal-bounds")) {
    const auto& bounds = map.table<GoalBounds>();
    reply.set("boxIndex", bytes_of(bounds.index)).set("boxes", bytes_of(bounds.boxes));
  }
  co_return reply;
}

}  // namespace gridlight::path
