// The cost of every cell: from some cells, or to them.
#include "core/map/grid_map.hpp"
#include "core/path/floods/bucket_flood.hpp"
#include "core/path/floods/wave_flood.hpp"
#include "core/path/goal_zone.hpp"
#include "core/path/prepared_map.hpp"
#include "core/path/search/step_problem.hpp"

namespace gridlight::path {
namespace {

// So that a cost that is the range, but for rounding, counts as within it.
constexpr double kRangeSlack = 1e-6;

constexpr double kMostGoalCost = 1e9;

enum class Form : uint8_t { Distances, Flow, List };

// By doubling, since this file is built for size, and a copy is quick in any build.
void fill_with_infinity(double* costs, int32_t count) {
  costs[0] = INFINITY;
  for (int32_t done = 1; done < count; done *= 2)
    std::memcpy(costs + done, costs, std::min(done, count - done) * sizeof *costs);
}

struct Field {
  const FieldQuery& query;
  const Plan& plan;
  Form form;
  PathStats& stats;
  Buffer<double> costs;
  Buffer<int32_t> next;
  Buffer<Point> cells;
};

// The flood takes no negative costs, so all are raised until its end.
Task<bool> fill_by_buckets(Context& context, PreparedMap& map, Field& field) {
  const FieldQuery& query = field.query;
  double least = 0;
  for (const double cost : query.goal_costs) least = std::min(least, cost);
  BucketFlood flood(map, field.plan, query.range - least + kRangeSlack, field.costs.data(), field.next.data());
  Buffer<Point> zone(context.memory);
  for (size_t i = 0; i < query.cells.size(); ++i) {
    const double cost = query.goal_costs.empty() ? 0 : query.goal_costs[i];
    zone.clear();
    if (!add_goal_zone(map.map, field.plan, {&query.cells[i], 1}, nullptr, zone)) co_return false;
    for (const Point cell : zone) {
      if (cost != INFINITY && !flood.add_start(cell, cost - least)) co_return false;
    }
    if (context.spend(static_cast<int64_t>(zone.size()))) co_await context.pause();
  }
  for (;;) {
    const Progress progress = flood.advance(context);
    field.stats.reached = field.stats.expanded = flood.reached;
    if (progress == Progress::OutOfMemory) co_return false;
    if (progress == Progress::Exhausted) break;
    co_await context.pause();
  }
  if (least == 0) co_return true;
  for (double& cost : field.costs) cost += least;
  co_return true;
}

Task<bool> fill_by_wave(Context& context, PreparedMap& map, Field& field) {
  constexpr uint32_t kHighestDigit = 9;
  const Extent extent = map.map.extent;
  WaveFlood flood(extent, context.memory);
  const double range = field.query.range + kRangeSlack;
  if (!flood.restart({.costs = field.costs.data(), .next = field.next.data(), .range = range}, kHighestDigit))
    co_return false;
  for (int y = 0; y < extent.height; ++y) {
    flood.set_row(y, map.map.wall_bytes(), reinterpret_cast<const uint8_t*>(map.digit_costs()));
    if (context.spend(1 + extent.width / 256)) co_await context.pause();
  }
  for (const Point cell : field.query.cells) {
    if (!flood.add_start(cell)) co_return false;
  }
  for (;;) {
    const Progress progress = flood.advance(context);
    field.stats.reached = field.stats.expanded = flood.reached;
    if (progress != Progress::Running) co_return progress == Progress::Exhausted;
    co_await context.pause();
  }
}

// A cell's cost is that of its cheapest heading, which is expanded first.
bool record(Field& field, PagedFinder& finder, double cost) {
  const GridProblem& problem = *finder.problem;
  const Cell cell = problem.cell_of(finder.last);
  for (State state = cell; state < problem.area * std::min(problem.layers, kHeadings); state += problem.area) {
    if (state != finder.last && finder.nodes[state].closed) return true;
  }
  if (field.form == Form::List) return field.cells.push(problem.geometry.point(cell)) && field.costs.push(cost);
  const NodeId parent = finder.nodes[finder.last].parent;
  field.costs[cell] = cost;
  if (field.form == Form::Flow && parent != cell) field.next[cell] = static_cast<int32_t>(parent);
  return true;
}

Task<bool> fill_by_dijkstra(Context& context, PreparedMap& map, Field& field) {
  const SearchSetup setup{context, map, field.plan};
  const auto made = make_paged_step_finder(setup, kept<PagedNodes<Cost>>(setup), kept<StepQueue>(setup),
                                           {field.form == Form::Flow, context.listener == nullptr});
  PagedFinder& finder = *made;
  const uint8_t* const blocked = Moves::of(map, field.plan).blocked();
  bool has_begun = false;
  for (const Point cell : field.query.cells) {
    if (blocked[map.geometry.cell(cell)] != 0) continue;
    if (std::exchange(has_begun, true)) {
      finder.add_start(map.geometry.cell(cell));
    } else if (!finder.begin(cell, {})) {
      co_return false;
    }
  }
  if (!has_begun) co_return true;
  for (;;) {
    const Progress progress = finder.step(1);
    static_cast<SearchCounts&>(field.stats) = finder.counts;
    if (progress != Progress::Running) co_return progress == Progress::Exhausted;
    const double cost = finder.problem->scale.length_of(finder.nodes[finder.last].cost);
    if (cost > field.query.range + kRangeSlack) co_return true;
    if (!record(field, finder, cost)) co_return false;
    if (finder.spend(context, 1)) co_await context.pause();
  }
}

Task<bool> try_field(Context& context, PreparedMap& map, const FieldQuery& query, const Plan& plan, Form form,
                     FieldResult& result) {
  const bool flows = form == Form::Flow;
  const int32_t area = form == Form::List ? 0 : map.map.extent.area();
  MemoryBudget& memory = context.memory;
  Field field{query, plan, form, result.stats, Buffer<double>(memory), Buffer<int32_t>(memory), Buffer<Point>(memory)};
  if (!field.costs.resize(area) || !field.next.resize(flows ? area : 0)) co_return false;
  for (int32_t cell = 0; cell < area; cell += kPathStretch) {
    const int32_t count = std::min(kPathStretch, area - cell);
    fill_with_infinity(&field.costs[cell], count);
    if (flows) std::memset(&field.next[cell], 0xFF, count * sizeof(int32_t));
    if (context.spend(count / 32)) co_await context.pause();
  }
  const bool has_plain_starts = plan.within == 0 && query.goal_costs.empty();
  const bool needs_nodes = context.listener != nullptr || plan.has(kTurnCost) || form == Form::List;
  const bool is_wave = plan.has(kNoDiagonals) && !plan.has(kMovementRules);
  const auto fill = !has_plain_starts ? fill_by_buckets
                    : needs_nodes     ? fill_by_dijkstra
                    : is_wave         ? fill_by_wave
                                      : fill_by_buckets;
  if (fill != fill_by_wave) {
    const SearchSetup setup{context, map, plan};
    const auto list = flows ? list_two_way_tables : list_step_tables;
    if (!co_await update_tables(setup, list, result.stats.preparation)) co_return false;
  }
  if (!co_await fill(context, map, field)) co_return false;
  result.cells = Array(std::move(field.cells));
  result.costs = Array(std::move(field.costs));
  result.next = Array(std::move(field.next));
  co_return true;
}

Expected<void> check_query(const Map& map, const FieldQuery& query, bool flows) {
  if (query.cells.empty()) {
    return flows ? bad_input({}, "no goal", "the cells to flow to")
                 : bad_input({}, "no start", "the cell to measure from");
  }
  for (const Point cell : query.cells) {
    if (auto inside = check_inside(map, cell, flows ? "the goal" : "the start"); !inside) return inside;
  }
  if (!(query.range >= 0)) return bad_input({}, cost_text(query.range) + " for range", "a number from 0 up");
  if (!query.goal_costs.empty() && (!flows || query.goal_costs.size() != query.cells.size()))
    return refuse("only a flow field takes costs, one for each goal");
  for (const double cost : query.goal_costs) {
    if (std::abs(cost) <= kMostGoalCost || cost == INFINITY) continue;
    return bad_input({}, cost_text(cost) + " as a goal's cost", "a number from -1e9 to 1e9");
  }
  return {};
}

Task<Expected<void>> make_field(Context& context, PreparedMap& whole, const FieldQuery& query, Form form,
                                FieldResult& result) {
  const bool flows = form == Form::Flow;
  if (auto valid = check_query(whole.map, query, flows); !valid) co_return valid;
  auto map = whole.with_terrain_costs(query.rules);
  if (!map) co_return failure(map);
  auto plan = make_plan(**map, query.rules);
  if (!plan) co_return failure(plan);
  if (flows && plan->has(kTurnCost)) {
    co_return refuse("a flow field cannot be combined with turnCost: a cell's next step would depend on the heading");
  }
  if (!flows) plan->within = 0;
  plan->has_decimal_costs |= !query.goal_costs.empty();
  result.algorithm = &plan->algorithm->info;
  // The arrays, and a byte a cell each for the moves and for the frontier.
  const uint64_t bytes = uint64_t{form == Form::List ? 0U : flows ? 14U : 10U} * whole.map.extent.area();
  for (Attempts attempts(context, whole);;) {
    if (co_await try_field(context, **map, query, *plan, form, result)) {
      result.end_solved(0);
    } else if (attempts.retry()) {
      continue;
    } else if (bytes > context.memory.limit()) {
      end_needing_memory(result, bytes);
    } else {
      result.end_out_of_memory();
    }
    co_return Expected<void>();
  }
}

}  // namespace

Task<Expected<void>> PreparedMap::reachable(Context& context, const FieldQuery& query, FieldResult& result) {
  return make_field(context, *this, query, Form::List, result);
}

Task<Expected<void>> PreparedMap::distances(Context& context, const FieldQuery& query, FieldResult& result) {
  return make_field(context, *this, query, Form::Distances, result);
}

Task<Expected<void>> PreparedMap::flow_field(Context& context, const FieldQuery& query, FieldResult& result) {
  return make_field(context, *this, query, Form::Flow, result);
}

}  // namespace gridlight::path
