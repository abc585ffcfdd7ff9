#include "core/path/solvers/astar.hpp"

#include <numbers>

#include "core/engine/outcome.hpp"
#include "core/grid/direction.hpp"
#include "core/search/best_first.hpp"
#include "core/search/dense_nodes.hpp"
#include "core/search/drive.hpp"

namespace gridlight::path {
namespace {

constexpr uint64_t kStraight = uint64_t{1} << 32;
constexpr auto kDiagonal = static_cast<uint64_t>(kStraight * std::numbers::sqrt2);

struct Walk {
  using State = uint32_t;
  using Cost = uint64_t;

  const Map& map;
  Point from;
  Point goal;

  State start() const { return map.extent.index(from); }
  bool is_goal(State cell) const { return cell == map.extent.index(goal); }
  float shown(Cost cost) const { return static_cast<float>(cost) / kStraight; }

  Cost estimate(State cell) const {
    const Point gap = map.extent.point(cell) - goal;
    const Cost across = std::abs(gap.x);
    const Cost down = std::abs(gap.y);
    return std::min(across, down) * (kDiagonal - kStraight) + std::max(across, down) * kStraight;
  }

  void successors(State cell, State /*parent*/, auto visit) const {
    const Point here = map.extent.point(cell);
    for (const Direction direction : kAllDirections) {
      const Point next = here + step_of(direction);
      if (!map.is_open(next) || !map.is_open({here.x, next.y}) || !map.is_open({next.x, here.y})) continue;
      const State target = map.extent.index(next);
      visit(target, (is_diagonal(direction) ? kDiagonal : kStraight) * map.cost(target));
    }
  }

  void trace(auto listener, Event event, State cell) const {
    event.cell = cell;
    listener.record(event);
  }
};

Task<Reply> search(Run& run, Walk walk, auto listener) {
  DenseNodes<Walk::Cost> nodes(run.memory);
  if (!nodes.start_search(walk.map.extent.area())) co_return out_of_memory();
  BestFirst search(walk, nodes, run.memory, listener);
  const auto stats = [&] { return stats_of(search.counts()); };
  const Progress progress = co_await drive(run, search, stats);
  if (progress == Progress::OutOfMemory) co_return out_of_memory(stats());
  if (progress == Progress::Exhausted) co_return unsolvable("Walls part the start from the goal.", stats());
  std::vector<Point> path;
  for (const uint32_t cell : states_leading_to(nodes, search.current())) path.push_back(walk.map.extent.point(cell));
  co_return solved(static_cast<double>(nodes[search.current()].cost) / kStraight,
                   Value::record().set("path", Value::points(path)), stats());
}

}  // namespace

Task<Reply> astar(Run& run, const Map& map, Point start, Point goal) {
  return run.with_listener([&](auto listener) { return search(run, Walk{map, start, goal}, listener); });
}

}  // namespace gridlight::path
