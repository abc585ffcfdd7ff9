#include "core/path/reach.hpp"

#include "core/path/movement/movement.hpp"

namespace gridlight::path {
namespace {

// For more goals than this, it pays to measure every column once.
constexpr size_t kFewGoals = 4;
constexpr int32_t kFar = 2 * kMaxMapSide;

// By cell: the rows between it and the nearest of the set in its column.
Task<bool> measure_columns(Context& context, Extent extent, CellSet set, Buffer<uint16_t>& rows) {
  const auto [width, height] = extent;
  if (!rows.resize(extent.area())) co_return false;
  for (int32_t pass = 0; pass < 2 * height; ++pass) {
    const bool down = pass < height;
    const int32_t first = (down ? pass : 2 * height - 1 - pass) * width;
    for (int32_t cell = first; cell < first + width; ++cell) {
      if (down) rows[cell] = set.has(cell) ? 0 : pass == 0 ? kFar : rows[cell - width] + 1;
      if (pass > height) rows[cell] = std::min<int32_t>(rows[cell], rows[cell + width] + 1);
    }
    if (context.spend(width / 8 + 1)) co_await context.pause();
  }
  co_return true;
}

}  // namespace

// Turning never stops a unit, so its headings are left out.
Task<bool> flood_from(Context& context, PreparedMap& map, Plan plan, std::span<const Point> cells, bool backward,
                      Buffer<uint8_t>& marks) {
  plan.turn_cost = 0;
  const auto movement = make_steps(context, map, plan, backward);
  StepTable& steps = map.step_table(plan.steps);
  Buffer<Cell> waiting(context.memory);
  const auto reach = [&](Cell cell) { return std::exchange(marks[cell], 1) != 0 || waiting.push(cell); };
  if (!marks.assign_zeros(map.map.extent.area())) co_return false;
  for (const Point cell : cells) {
    if (steps.fits(cell) && !reach(map.geometry.cell(cell))) co_return false;
  }
  while (!waiting.empty()) {
    const Cell cell = waiting.pop();
    for (const Movement::Move& move : movement->moves_from(cell, cell)) {
      if (!reach(move.to)) co_return false;
    }
    if (context.spend(1 + std::exchange(movement->work, 0))) co_await context.pause();
  }
  co_return true;
}

// Columns alternate outwards from each goal's, until none can hold a nearer cell.
Task<Point> nearest_in(Context& context, Extent extent, CellSet set, Point start, std::span<const Point> goals) {
  Buffer<uint16_t> rows(context.memory);
  if (goals.size() > kFewGoals) co_await measure_columns(context, extent, set, rows);
  Point best = start;
  // The last two settle ties: the earlier goal; the row nearer it, above before below; the column further left.
  std::array<int32_t, 4> lowest{squared(start - goals[0]), 0, 0, 0};
  for (int32_t index = 0; index < static_cast<int32_t>(goals.size()); ++index) {
    const Point goal = goals[index];
    for (int32_t aside = 0; aside * aside <= lowest[0] && aside < extent.width; aside = aside < 0 ? -aside : ~aside) {
      const int32_t x = goal.x + aside;
      if (x < 0 || x >= extent.width) continue;
      const int32_t first = rows.empty() ? 0 : rows[extent.index({x, goal.y})];
      int32_t away = first;
      for (; squared({aside, away}) <= lowest[0] && away < extent.height; ++away) {
        for (const int32_t below : {0, 1}) {
          const Point at{x, goal.y + (below == 1 ? away : -away)};
          if (!extent.contains(at) || !set.has(extent.index(at))) continue;
          const std::array rank{squared(at - goal), squared(at - start), index, (2 * away + below) * extent.width + x};
          if (rank >= lowest) continue;
          lowest = rank;
          best = at;
        }
      }
      if (context.spend(1 + (away - first) / 4)) co_await context.pause();
    }
  }
  co_return best;
}

}  // namespace gridlight::path
