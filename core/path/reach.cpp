#include "core/path/reach.hpp"

#include "core/path/movement/steps.hpp"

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
Task<bool> flood_from(const SearchSetup& setup, std::span<const Point> cells, bool backward, Buffer<uint8_t>& marks) {
  Context& context = setup.context;
  MapTables& map = setup.map;
  Preparation progress;
  if (!co_await map.update(context, Moves::of(map, setup.plan, backward), progress)) co_return false;
  const Steps steps(map, setup.plan, backward);
  Buffer<Cell> frontier(context.memory);
  bool has_room = marks.assign_zeros(map.map.extent.area());
  const auto reach = [&](Cell cell, auto... /*move*/) {
    has_room = has_room && (std::exchange(marks[cell], 1) != 0 || frontier.push(cell));
  };
  for (const Point cell : cells) {
    if (steps.can_stand(map.geometry.cell(cell))) reach(map.geometry.cell(cell));
  }
  while (has_room && !frontier.empty()) {
    steps.for_each<Steps::kNoTurns>(frontier.pop(), 0, reach);
    if (context.spend(1)) co_await context.pause();
  }
  co_return has_room;
}

// Columns alternate outwards from each goal's, until none can hold a nearer cell.
Task<Point> nearest_in(Context& context, Extent extent, Wrap wrap, CellSet set, Point start,
                       std::span<const Point> goals) {
  Buffer<uint16_t> rows(context.memory);
  if (goals.size() > kFewGoals) co_await measure_columns(context, extent, set, rows);
  Point best = start;
  // The last two settle ties: the earlier goal; the row nearer it, above before below; the column further left.
  std::array<int32_t, 4> lowest{squared(start - goals[0]), 0, 0, 0};
  for (int32_t index = 0; index < static_cast<int32_t>(goals.size()); ++index) {
    const Point goal = goals[index];
    for (int32_t aside = 0; aside * aside <= lowest[0] && aside < extent.width; aside = aside < 0 ? -aside : ~aside) {
      const int32_t x = wraps_x(wrap) ? (goal.x + aside + extent.width) % extent.width : goal.x + aside;
      if (x < 0 || x >= extent.width) continue;
      int32_t first = rows.empty() ? 0 : rows[extent.index({x, goal.y})];
      if (first > 0 && wraps_y(wrap)) {
        first = std::min(
            {first, goal.y + 1 + rows[extent.index({x, extent.height - 1})], extent.height - goal.y + rows[x]});
      }
      int32_t away = first;
      for (; squared({aside, away}) <= lowest[0] && away < extent.height; ++away) {
        for (const int32_t below : {0, 1}) {
          const int32_t y = goal.y + (below == 1 ? away : -away);
          const Point at{x, wraps_y(wrap) ? (y + extent.height) % extent.height : y};
          if (!extent.contains(at) || !set.has(extent.index(at))) continue;
          const std::array rank{squared({aside, away}), squared(at - start), index,
                                (2 * away + below) * extent.width + x};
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
