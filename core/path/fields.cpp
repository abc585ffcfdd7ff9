// The cost of every cell: from some cells, or to them.
#include "core/map/grid_map.hpp"
#include "core/path/floods/bucket_flood.hpp"
#include "core/path/floods/wave_flood.hpp"
#include "core/path/prepared_map.hpp"
#include "core/path/search/step_problem.hpp"

namespace gridlight::path {
namespace {

// So that a cost that is the range, but for rounding, counts as within it.
constexpr double kRangeSlack = 1e-6;

// By doubling, since this file is built for size, and a copy is quick in any build.
void fill_with_infinity(double* costs, int32_t count) {
  costs[0] = INFINITY;
  for (int32_t done = 1; done < count; done *= 2)
    std::memcpy(costs + done, costs, std::min(done, count - done) * sizeof *costs);
}

struct Field {
  const FieldQuery& query;
  const Plan& plan;
  Buffer<double> costs;
  Buffer<int32_t> next;  // Empty unless the costs are those of going to the cells.
  PathStats& stats;

  bool is_towards() const { return !next.empty(); }
};

Task<bool> fill_by_buckets(Context& context, PreparedMap& map, Field& field) {
  BucketFlood flood(map, field.plan, field.query.range + kRangeSlack, field.costs.data(), field.next.data());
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

Task<bool> fill_by_wave(Context& context, PreparedMap& map, Field& field) {
  constexpr uint32_t kDearestDigit = 9;
  const Extent extent = map.map.extent;
  WaveFlood flood(extent, context.memory);
  const double range = field.query.range + kRangeSlack;
  if (!flood.restart({.costs = field.costs.data(), .next = field.next.data(), .range = range}, kDearestDigit))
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

// A cell's cost is that of its cheapest heading.
Task<bool> fill_by_dijkstra(Context& context, PreparedMap& map, Field& field) {
  const SearchSetup setup{context, map, field.plan};
  const auto made = make_paged_step_finder(setup, kept<PagedNodes<Cost>>(setup), kept<StepQueue>(setup),
                                           {field.is_towards(), context.listener == nullptr});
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
  constexpr int kAtOnce = 32;
  const GridProblem& problem = *finder.problem;
  const double range = field.query.range + kRangeSlack;
  for (;;) {
    const Progress progress = finder.step(kAtOnce);
    static_cast<SearchCounts&>(field.stats) = finder.counts;
    if (progress == Progress::OutOfMemory) co_return false;
    if (progress != Progress::Running || problem.scale.length_of(finder.nodes[finder.last].cost) > range) break;
    if (finder.spend(context, kAtOnce)) co_await context.pause();
  }
  for (size_t page = 1; page <= finder.nodes.page_count(); ++page) {
    finder.nodes.for_each_in_page(page, [&](State state, const Node<Cost>& node) {
      const Cell cell = problem.cell_of(state);
      const double cost = problem.scale.length_of(node.cost);
      if (cost > range || cost >= field.costs[cell]) return;
      field.costs[cell] = cost;
      if (field.is_towards() && node.parent != cell) field.next[cell] = static_cast<int32_t>(node.parent);
    });
    if (context.spend(4)) co_await context.pause();
  }
  co_return true;
}

Task<bool> try_field(Context& context, PreparedMap& map, const FieldQuery& query, const Plan& plan, bool towards,
                     FieldResult& result) {
  const int32_t area = map.map.extent.area();
  Field field{query, plan, Buffer<double>(context.memory), Buffer<int32_t>(context.memory), result.stats};
  if (!field.costs.resize(area) || !field.next.resize(towards ? area : 0)) co_return false;
  for (int32_t cell = 0; cell < area; cell += kPathStretch) {
    const int32_t count = std::min(kPathStretch, area - cell);
    fill_with_infinity(&field.costs[cell], count);
    if (towards) std::memset(&field.next[cell], 0xFF, count * sizeof(int32_t));
    if (context.spend(count / 32)) co_await context.pause();
  }
  const bool needs_nodes = context.listener != nullptr || plan.has(kTurnCost);
  const bool is_wave = plan.has(kNoDiagonals) && !plan.has(kMovementRules);
  const auto fill = needs_nodes ? fill_by_dijkstra : is_wave ? fill_by_wave : fill_by_buckets;
  if (fill != fill_by_wave) {
    const SearchSetup setup{context, map, plan};
    const auto list = towards ? list_two_way_tables : list_step_tables;
    if (!co_await update_tables(setup, list, result.stats.preparation)) co_return false;
  }
  if (!co_await fill(context, map, field)) co_return false;
  result.costs = Array(std::move(field.costs));
  result.next = Array(std::move(field.next));
  co_return true;
}

Task<Expected<void>> make_field(Context& context, PreparedMap& map, const FieldQuery& query, bool towards,
                                FieldResult& result) {
  if (query.cells.empty()) {
    co_return towards ? bad_input({}, "no goal", "the cells to flow to")
                      : bad_input({}, "no start", "the cell to measure from");
  }
  for (const Point cell : query.cells) {
    if (auto inside = check_inside(map.map, cell, towards ? "the goal" : "the start"); !inside) co_return inside;
  }
  if (!(query.range >= 0)) co_return bad_input({}, cost_text(query.range) + " for range", "a number from 0 up");
  auto plan = make_plan(map, query.rules);
  if (!plan) co_return failure(plan);
  if (towards && plan->has(kTurnCost)) {
    co_return refuse("a flow field cannot be combined with turnCost: a cell's next step would depend on the heading");
  }
  result.algorithm = &plan->algorithm->info;
  for (Attempts attempts(context, map);;) {
    if (co_await try_field(context, map, query, *plan, towards, result)) {
      result.end_solved(0);
    } else if (attempts.retry()) {
      continue;
    } else {
      result.end_out_of_memory();
    }
    co_return Expected<void>();
  }
}

}  // namespace

Task<Expected<void>> PreparedMap::distances(Context& context, const FieldQuery& query, FieldResult& result) {
  return make_field(context, *this, query, false, result);
}

Task<Expected<void>> PreparedMap::flow_field(Context& context, const FieldQuery& query, FieldResult& result) {
  return make_field(context, *this, query, true, result);
}

}  // namespace gridlight::path
