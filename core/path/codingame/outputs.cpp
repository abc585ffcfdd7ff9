#include "core/path/codingame/outputs.hpp"

#include "core/path/algorithms.hpp"
#include "core/path/algorithms/jumps/table_jumps.hpp"
#include "core/path/codingame/referees.hpp"
#include "core/path/endpoints.hpp"

namespace gridlight::path {
namespace {

// Each task here is false if the memory budget does not allow it.

// Text takes several times its size on its way to the caller.
Task<bool> write_table(Context& context, const PreparedMap& map, std::string& text) {
  for (int32_t cell = 0; cell < map.map.extent.area(); ++cell) {
    if (map.map.walls[cell] == 0)
      append_table_line(text, {map.geometry.point(cell), map.find_table<JumpTable>()->from[cell]});
    if (text.size() > context.memory.available() / 3) co_return false;
    if (context.spend(10)) co_await context.pause();
  }
  co_return true;
}

Task<bool> write_run(Context& context, PreparedMap& map, const Plan& plan, Point start, Point goal, std::string& text) {
  const auto made = make_paged_jump_finder({context, map, plan});
  PagedFinder& finder = *made;
  if (!finder.begin(start, {&goal, 1})) co_return false;
  for (;;) {
    const Progress progress = finder.step(1);
    if (progress == Progress::OutOfMemory) co_return false;
    const Node<Cost> node = finder.nodes[finder.last];
    text += progress == Progress::Exhausted ? "NO PATH" : run_line(map.geometry, finder.last, node.parent, node.cost);
    text += '\n';
    if (progress != Progress::Running) co_return true;
    if (context.spend(10)) co_await context.pause();
  }
}

Expected<Plan> plan_of(const PreparedMap& map, const PathQuery& query, CodinGameResult& result) {
  result.algorithm = &kJpsPlus.info;
  auto plan = make_plan(map,
                        {.algorithm = &kJpsPlus,
                         .rules = query.rules,
                         .ties = query.ties,
                         .turns = Turns::All,
                         .preprocessing = query.preprocessing},
                        {.low_memory = true});
  if (plan && plan->has(kNoDiagonals))
    return refuse("CodinGame's JPS+ puzzles do not support any diagonal rule but strict");
  return plan;
}

Expected<void> conclude(bool done, CodinGameResult& result) {
  if (done) {
    result.end_solved(0);
  } else {
    result.end_out_of_memory();
  }
  return {};
}

}  // namespace

Task<Expected<void>> jps_table(Context& context, PreparedMap& map, const PathQuery& query,
                               std::optional<std::string_view> output, CodinGameResult& result) {
  auto plan = plan_of(map, query, result);
  if (!plan) co_return failure(plan);
  const SearchSetup setup{context, map, *plan};
  if (!co_await update_tables(setup, JumpTable::list_tables, result.stats.preparation))
    co_return conclude(false, result);
  const Document document{std::string(output.value_or(""))};
  Task<bool> work = output ? check_table(context, map, document, result.fault) : write_table(context, map, result.text);
  const bool done = co_await work;
  co_return conclude(done, result);
}

Task<Expected<void>> jps_run(Context& context, PreparedMap& map, const PathQuery& query,
                             std::optional<std::string_view> output, CodinGameResult& result) {
  auto plan = plan_of(map, query, result);
  if (!plan) co_return failure(plan);
  const SearchSetup setup{context, map, *plan};
  if (!co_await update_tables(setup, JumpTable::list_tables, result.stats.preparation))
    co_return conclude(false, result);
  const std::optional<Point> start = query.start ? query.start : map.map.start;
  const std::span<const Point> goals = query.goals.empty() ? map.map.goals : query.goals;
  if (auto valid = check_both_endpoints(map.map, start, goals); !valid) co_return valid;
  if (goals.size() > 1) co_return refuse("the algorithm jps+ does not support several goals");
  const Document document{std::string(output.value_or(""))};
  Task<bool> work = output ? check_run(context, map, document, *start, goals[0], result.fault)
                           : write_run(context, map, *plan, *start, goals[0], result.text);
  const bool done = co_await work;
  co_return conclude(done, result);
}

}  // namespace gridlight::path
