// A*, Dijkstra's algorithm and both kinds of JPS+, each compiled on its own: no trace, one goal, an unweighted
// estimate, and the nodes and queue that the atlas keeps from one query to the next.

#include "core/path/solvers/finder.hpp"

namespace gridlight::path {
namespace {

template <Method kMethod>
struct Route {
  using State = Cell;
  using Cost = path::Cost;

  const Atlas& atlas;
  Geometry geometry;
  Slopes slopes;
  const uint8_t* moves;
  const char* costs;
  const Jumps* table;
  Turns turns;
  Cell origin = 0;
  Cell target = 0;
  Point goal;

  State start() const { return origin; }
  bool is_goal(Cell cell) const { return cell == target; }
  Cost estimate(Cell cell) const { return slopes.across(geometry.point(cell) - goal); }

  // Where every cell costs the same, a neighbour that the parent could step to cannot be bettered through this cell.
  Directions tried_by(Cell parent, Cell cell) const {
    if (costs != nullptr || parent == cell) return 0;
    const Direction arrival = direction_of(geometry.point(cell) - geometry.point(parent));
    const Directions had = std::rotr(moves[parent], arrival);  // With the arrival as bit 0.
    const Directions shared =
        is_diagonal(arrival) ? (had & 0x02) << 2 | (had & 0x80) >> 2 : (had & 0x06) << 1 | (had & 0xC0) >> 1;
    return std::rotl(static_cast<uint8_t>(shared | 0x10), arrival);
  }

  [[gnu::always_inline]] void successors(Cell cell, Cell parent, auto visit) const {
    if constexpr (kMethod == Method::JpsBounded) {
      for_each_bounded_jump(geometry, table, atlas.bounds, cell, goal, visit, [](Cell) {});
    } else if constexpr (kMethod == Method::JpsPlus) {
      for_each_jump(geometry, table, cell, parent, goal, turns, visit);
    } else {
      for_each_step(geometry, moves[cell] & ~tried_by(parent, cell), costs, cell, visit);
    }
  }
};

template <Method kMethod, class Queue>
class TunedFinder final : public Finder {
 public:
  TunedFinder(Atlas& atlas, const Plan& plan, std::unique_ptr<Queue>& kept)
      : atlas_(atlas),
        queue_(*(kept ? kept : kept = std::make_unique<Queue>(atlas.memory()))),
        ties_(plan.ties),
        route_{.atlas = atlas,
               .geometry = atlas.geometry,
               .slopes = Slopes(plan.heuristic),
               .moves = atlas.moves(plan.diagonal).from.data(),
               .costs = atlas.costs(),
               .table = atlas.table.from.data(),
               .turns = plan.turns} {}

  bool begin(Point start, std::span<const Point> goals) override {
    if (!atlas_.nodes.start_search(route_.geometry.extent.area())) return false;
    route_.origin = route_.geometry.cell(start);
    route_.goal = goals.empty() ? start : goals[0];
    route_.target = goals.empty() ? kNoNode : route_.geometry.cell(goals[0]);
    if constexpr (kMethod == Method::JpsBounded) {
      queue_.clear();
    } else if (!queue_.restart(kBucketShift, route_.estimate(route_.origin))) {
      return false;
    }
    search_.emplace(route_, atlas_.nodes, queue_, Silent{}, Priority{.ties = ties_});
    return true;
  }

  Progress advance(Run& run) override {
    for (;;) {
      const Progress progress = search_->advance(kStretch);
      counts = search_->counts();
      if (progress != Progress::Running || run.spend(kStretch)) return progress;
    }
  }

  void append_nodes(std::vector<Point>& path) override {
    append_line_of_descent(path, route_.geometry, atlas_.nodes, search_->current());
  }

  std::optional<Node<Cost>> node(Cell cell) override {
    return atlas_.nodes.contains(cell) ? std::optional<Node<Cost>>(atlas_.nodes[cell]) : std::nullopt;
  }

 private:
  // Jumps spread their priorities far wider than steps do.
  static constexpr int kBucketShift = kCostShift - (kMethod == Method::Astar ? 7 : 4);

  Atlas& atlas_;
  Queue& queue_;
  Ties ties_;
  Route<kMethod> route_;
  std::optional<BestFirst<Route<kMethod>, DenseNodes<Cost>, Silent, Queue&>> search_;
};

template <Method kMethod, class Queue>
std::unique_ptr<Finder> tuned(Atlas& atlas, const Plan& plan, std::unique_ptr<Queue>& kept) {
  return std::make_unique<TunedFinder<kMethod, Queue>>(atlas, plan, kept);
}

}  // namespace

std::unique_ptr<Finder> make_tuned_finder(Atlas& atlas, const Plan& plan) {
  if (plan.several_goals || plan.weight != 1 || plan.heuristic == Heuristic::Euclidean) return nullptr;
  if (!atlas.has_room_for_nodes()) return nullptr;
  switch (plan.method) {
    case Method::Dijkstra:
    case Method::Astar: return tuned<Method::Astar>(atlas, plan, atlas.step_queue);
    case Method::JpsPlus: return tuned<Method::JpsPlus>(atlas, plan, atlas.jump_queue);
    case Method::JpsBounded: return tuned<Method::JpsBounded>(atlas, plan, atlas.bounded_queue);
    default: return nullptr;
  }
}

}  // namespace gridlight::path
