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
  Cell origin = 0;
  Cell target = 0;
  Point goal;

  State start() const { return origin; }
  bool is_goal(Cell cell) const { return cell == target; }
  Cost estimate(Cell cell) const { return slopes.across(geometry.point(cell) - goal); }

  void successors(Cell cell, Cell parent, auto visit) const {
    if constexpr (kMethod == Method::JpsBounded) {
      for_each_bounded_jump(geometry, table, atlas.bounds, cell, parent, goal, visit, [](Cell) {});
    } else if constexpr (kMethod == Method::JpsPlus) {
      for_each_jump(geometry, table, cell, parent, goal, visit);
    } else {
      for_each_step(geometry, moves[cell], costs, cell, visit);
    }
  }
};

template <Method kMethod>
class TunedFinder final : public Finder {
 public:
  TunedFinder(Atlas& atlas, const Plan& plan)
      : atlas_(atlas),
        ties_(plan.ties),
        route_{.atlas = atlas,
               .geometry = atlas.geometry,
               .slopes = Slopes(plan.heuristic),
               .moves = atlas.moves(plan.diagonal).from.data(),
               .costs = atlas.costs(),
               .table = atlas.table.from.data()} {}

  bool begin(Point start, std::span<const Point> goals) override {
    if (!atlas_.nodes.start_search(route_.geometry.extent.area())) return false;
    route_.origin = route_.geometry.cell(start);
    route_.goal = goals.empty() ? start : goals[0];
    route_.target = goals.empty() ? kNoNode : route_.geometry.cell(goals[0]);
    atlas_.queue.restart(kBucketShift, route_.estimate(route_.origin));
    search_.emplace(route_, atlas_.nodes, atlas_.queue, Silent{}, Ordering{.ties = ties_});
    return true;
  }

  Progress advance(Run& run) override {
    for (;;) {
      const Progress progress = stretch();
      counts = search_->counts();
      if (progress != Progress::Running || run.spend(kStretch)) return progress;
    }
  }

  void append_nodes(std::vector<Point>& path) override {
    append_line_of_descent(path, route_.geometry, atlas_.nodes, search_->current());
  }

  const Node<Cost>* node(Cell cell) override { return atlas_.nodes.contains(cell) ? &atlas_.nodes[cell] : nullptr; }

 private:
  // Jumps spread their priorities far wider than steps do.
  static constexpr int kBucketShift = kCostShift - (kMethod == Method::Astar ? 5 : 1);

  [[gnu::flatten]] Progress stretch() { return search_->advance(kStretch); }

  Atlas& atlas_;
  Ties ties_;
  Route<kMethod> route_;
  std::optional<BestFirst<Route<kMethod>, DenseNodes<Cost>, Silent, BucketQueue<Waiting<Cost>>&>> search_;
};

}  // namespace

// Straight and diagonal steps are counted apart, so that the cost is rounded only once.
double Finder::write_path(const Map& map, std::vector<Point>& path) {
  corners_.clear();
  append_nodes(corners_);
  path.resize(2 * corners_.size());
  Point* end = path.data();
  Point last = corners_[0];
  int64_t straight = 0;
  int64_t diagonal = 0;
  for (const Point next : corners_) {
    const Point gap = next - last;
    const int across = shorter_side(gap);
    const int along = longer_side(gap) - across;
    if (across > 0 && along > 0) *end++ = last + unit_of(gap) * across;
    *end++ = last = next;
    const int cost = map.cost(map.extent.index(next));
    straight += along * cost;
    diagonal += across * cost;
  }
  path.resize(end - path.data());
  return static_cast<double>(straight) + static_cast<double>(diagonal) * std::numbers::sqrt2;
}

std::unique_ptr<Finder> make_tuned_finder(Atlas& atlas, const Plan& plan) {
  if (plan.several_goals || plan.weight != 1 || plan.heuristic == Heuristic::Euclidean) return nullptr;
  if (!atlas.has_room_for_nodes()) return nullptr;
  switch (plan.method) {
    case Method::Dijkstra:
    case Method::Astar: return std::make_unique<TunedFinder<Method::Astar>>(atlas, plan);
    case Method::JpsPlus: return std::make_unique<TunedFinder<Method::JpsPlus>>(atlas, plan);
    case Method::JpsBounded: return std::make_unique<TunedFinder<Method::JpsBounded>>(atlas, plan);
    default: return nullptr;
  }
}

}  // namespace gridlight::path
