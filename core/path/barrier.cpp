#include "core/path/barrier.hpp"

#include "core/map/adjacency.hpp"
#include "core/path/goal_zone.hpp"
#include "core/path/reach.hpp"
#include "core/path/tables/region_labels.hpp"

namespace gridlight::path {
namespace {

// Each of these is false if the memory budget does not allow it.

// Breadth first by the number of walls entered: `now` holds the cells of one such layer, and `next` the walls beyond.
Task<bool> thinnest_wall(Context& context, PreparedMap& prepared, const Endpoints& endpoints, const Plan& plan,
                         std::vector<Point>& walls) {
  constexpr uint8_t kSeen = 8;  // With the direction of arrival in the bits below.
  constexpr uint8_t kGoal = 16;
  const Map& map = prepared.map;
  const Geometry& geometry = prepared.geometry;
  const Adjacency steps(map.extent, plan.steps.hex, plan.steps.wrap);
  const bool slants = plan.has(kHex) || (plan.steps.diagonal == Diagonal::Any && !plan.has(kThinWalls));
  const Cell start = geometry.cell(*endpoints.start);
  Buffer<uint8_t> marks(context.memory);
  Buffer<Cell> now(context.memory);
  Buffer<Cell> next(context.memory);
  if (!marks.assign_zeros(map.extent.area()) || !now.push(start)) co_return false;
  for (const Point goal : endpoints.goals) marks[geometry.cell(goal)] = kGoal;
  marks[start] |= kSeen;
  Cell cell = start;
  for (size_t head = 0; (marks[cell = now[head]] & kGoal) == 0;) {
    const Point at = geometry.point(cell);
    const auto arrow = map.arrow(at);
    for (int way = 0; way < 8; way += slants ? 1 : 2) {
      const auto beyond = steps.neighbour(at, Direction(way));
      if (!beyond || (marks[geometry.cell(*beyond)] & kSeen) != 0) continue;
      if ((arrow && *arrow != way) || map.is_shut(at, Direction(way))) continue;
      const Cell beside = geometry.cell(*beyond);
      marks[beside] |= kSeen | way;
      if (!(map.walls[beside] == 0 ? now : next).push(beside)) co_return false;
    }
    if (++head == now.size()) {
      if (next.empty()) co_return true;
      now.swap(next);
      next.clear();
      head = 0;
    }
    if (context.spend(2)) co_await context.pause();
  }
  for (;; cell = geometry.cell(*steps.neighbour(geometry.point(cell), opposite(Direction(marks[cell] % kSeen))))) {
    if (map.walls[cell] != 0) walls.push_back(geometry.point(cell));
    if (cell == start) co_return true;
  }
}

Task<bool> sides_by_labels(Context& context, PreparedMap& map, const Endpoints& endpoints, const Plan& plan,
                           Buffer<uint8_t>& sides) {
  auto& labels = map.table<RegionLabels>(plan);
  Preparation progress;
  if (!co_await map.update(context, labels, progress)) co_return false;
  if (!sides.resize(map.map.extent.area())) co_return false;
  // By region, from kNoRegion up.
  std::string side_of(labels.regions.count() + 1, 0);
  for (const Point goal : endpoints.goals) side_of[labels.of(goal) + 1] = 2;
  side_of[labels.of(*endpoints.start) + 1] = 1;
  side_of[0] = 0;
  for (size_t cell = 0; cell < sides.size(); ++cell) {
    sides[cell] = side_of[labels.regions.labels[cell] + 1];
    if (cell % 4096 == 0 && context.spend(256)) co_await context.pause();
  }
  co_return true;
}

Task<bool> sides_by_floods(Context& context, PreparedMap& map, const Endpoints& endpoints, const Plan& plan,
                           Buffer<uint8_t>& sides) {
  const SearchSetup setup{context, map, plan};
  Buffer<uint8_t> leading(context.memory);
  if (!co_await flood_from(setup, std::span(&*endpoints.start, 1), false, sides)) co_return false;
  if (!co_await flood_from(setup, endpoints.goals, true, leading)) co_return false;
  for (size_t cell = 0; cell < sides.size(); ++cell) {
    if (sides[cell] == 0) sides[cell] = 2 * leading[cell];
    if (cell % 4096 == 0 && context.spend(256)) co_await context.pause();
  }
  co_return true;
}

}  // namespace

Task<Expected<void>> find_barrier(Context& context, PreparedMap& whole, const Endpoints& given, const Rules& rules,
                                  Barrier& result) {
  if (auto valid = check_both_endpoints(whole.map, given.start, given.goals); !valid) co_return valid;
  auto derived = whole.with_terrain_costs(rules);
  if (!derived) co_return failure(derived);
  PreparedMap& map = **derived;
  auto plan = make_plan(map, rules);
  if (!plan) co_return failure(plan);
  Buffer<Point> zone(context.memory);
  bool done = add_goal_zone(map.map, *plan, given.goals, nullptr, zone);
  const Endpoints endpoints{given.start, {zone.begin(), zone.end()}};
  Buffer<uint8_t> sides(context.memory);
  const auto find_sides = plan->is_reversible() ? sides_by_labels : sides_by_floods;
  if (done) done = co_await find_sides(context, map, endpoints, *plan, sides);
  const auto is_reached = [&](Point goal) { return sides[map.geometry.cell(goal)] == 1; };
  if (done && !plan->has(kPortals | kUnitSize) && std::ranges::none_of(endpoints.goals, is_reached)) {
    done = co_await thinnest_wall(context, map, endpoints, *plan, result.walls);
  }
  result.sides = Array(std::move(sides));
  if (done) {
    result.end_solved(static_cast<double>(result.walls.size()));
  } else {
    result.end_out_of_memory();
  }
  co_return Expected<void>();
}

}  // namespace gridlight::path
