#include "core/path/solvers/tuned_finders.hpp"

#include "core/path/grid_problem.hpp"
#include "core/path/solvers/landmark_bound.hpp"

namespace gridlight::path {
namespace {

struct PlainEstimate {
  Geometry geometry;
  Slopes slopes;
  LandmarkBound landmarks;
  Point goal;

  [[gnu::always_inline]] Cost operator()(Cell cell) const {
    const Cost across = slopes.across(geometry.point(cell) - goal);
    return landmarks.exists() ? std::max(across, landmarks(cell)) : across;
  }
};

struct Steps {
  // A bucket of the queue holds the priorities that differ only in this many bits.
  static constexpr int kBucketShift = kCostShift - 7;

  Geometry geometry;
  const uint8_t* moves;
  const char* costs;
  Point goal;

  // Where every cell costs the same, a neighbour that the parent could step to cannot be bettered through this cell.
  Directions tried_by(Cell parent, Cell cell) const {
    if (costs != nullptr || parent == cell) return 0;
    const Direction arrival = direction_of(geometry.point(cell) - geometry.point(parent));
    const Directions had = std::rotr(moves[parent], arrival);  // With the arrival as bit 0.
    const Directions shared =
        is_diagonal(arrival) ? (had & 0x02) << 2 | (had & 0x80) >> 2 : (had & 0x06) << 1 | (had & 0xC0) >> 1;
    return std::rotl(static_cast<uint8_t>(shared | 0x10), arrival);
  }

  [[gnu::always_inline]] void for_each_move(Cell cell, Cell parent, auto visit) const {
    for_each_step(geometry, moves[cell] & ~tried_by(parent, cell), costs, cell, visit);
  }
};

// With whole costs, and landmarks whose weights are those costs, every priority is a whole number of halves.
struct StraightSteps {
  static constexpr int kBucketShift = kCostShift - 1;

  Geometry geometry;
  const uint8_t* moves;
  const char* costs;
  Point goal;

  [[gnu::always_inline]] void for_each_move(Cell cell, Cell /*parent*/, auto visit) const {
    for_each_step(geometry, moves[cell], costs, cell, visit);
  }
};

struct StraightJumps {
  static constexpr int kBucketShift = kCostShift - 1;

  Geometry geometry;
  const Jumps* table;
  Point goal;

  [[gnu::always_inline]] void for_each_move(Cell cell, Cell parent, auto visit) const {
    for_each_straight_jump(geometry, table, cell, parent, goal, visit);
  }
};

struct TableJumps {
  // Jumps spread their priorities far wider than steps do.
  static constexpr int kBucketShift = kCostShift - 4;

  Geometry geometry;
  const Jumps* table;
  Turns turns;
  Point goal;

  [[gnu::always_inline]] void for_each_move(Cell cell, Cell parent, auto visit) const {
    for_each_jump(geometry, table, cell, parent, goal, turns, visit);
  }
};

struct BoundedJumps {
  Geometry geometry;
  const Jumps* table;
  const GoalBounds& bounds;
  Point goal;

  [[gnu::always_inline]] void for_each_move(Cell cell, Cell /*parent*/, auto visit) const {
    for_each_bounded_jump(geometry, table, bounds, cell, goal, visit, [](Cell) {});
  }
};

template <MovementPolicy Movement, class Queue>
class TunedFinder final : public Finder {
 public:
  TunedFinder(PreparedMap& map, const Plan& plan, const Movement& movement, std::unique_ptr<Queue>& kept)
      : map_(map),
        queue_(*(kept ? kept : kept = std::make_unique<Queue>(map.memory()))),
        ties_(plan.ties),
        problem_{movement, {map.geometry, Slopes(plan.heuristic)}} {
    if (plan.uses_landmarks()) problem_.bound.landmarks = {map.landmarks, kStraight};
  }

  bool begin(Point start, std::span<const Point> goals) override {
    if (!map_.space.nodes.start_search(map_.geometry.extent.area())) return false;
    problem_.origin = map_.geometry.cell(start);
    problem_.target = map_.geometry.cell(goals[0]);
    problem_.movement.goal = problem_.bound.goal = goals[0];
    problem_.bound.landmarks.aim(problem_.target);
    if constexpr (requires { Movement::kBucketShift; }) {
      if (!queue_.restart(Movement::kBucketShift, problem_.estimate(problem_.origin))) return false;
    } else {
      queue_.clear();
    }
    search_.emplace(problem_, map_.space.nodes, queue_, Silent{}, Priority{.ties = ties_});
    return true;
  }

  Progress advance(Context& context) override {
    for (;;) {
      const Progress progress = search_->advance(kStretch);
      counts = search_->counts();
      if (progress != Progress::Running || context.spend(kStretch)) return progress;
    }
  }

  bool trace_back(std::vector<NodeId>& states) override {
    return follow_parents(map_.space.nodes, search_->current(), states);
  }
  void append_way(std::span<const NodeId> states, Trail& trail) override { append_runs(map_, states, trail); }

 private:
  using Problem = GridProblem<Movement, PlainEstimate>;

  PreparedMap& map_;
  Queue& queue_;
  Ties ties_;
  Problem problem_;
  std::optional<BestFirst<Problem, DenseNodes<Cost>, Silent, Queue&>> search_;
};

template <class Movement, class Queue>
std::unique_ptr<Finder> tuned(PreparedMap& map, const Plan& plan, const Movement& movement,
                              std::unique_ptr<Queue>& kept) {
  return std::make_unique<TunedFinder<Movement, Queue>>(map, plan, movement, kept);
}

}  // namespace

bool can_be_tuned(const Context& context, const PreparedMap& map, const Plan& plan) {
  return context.listener == nullptr && !plan.has(kSeveralGoals | kMovementRules) && plan.weight == 1 &&
         plan.heuristic != Heuristic::Euclidean &&
         (map.space.nodes.size() > 0 || map.has_room(sizeof(DenseNodes<Cost>::Entry)));
}

std::unique_ptr<Finder> make_tuned_step_finder(PreparedMap& map, const Plan& plan) {
  const uint8_t* const moves = map.moves(plan.steps.diagonal).from.data();
  if (plan.uses_landmarks() && plan.has(kNoDiagonals) && map.landmarks.scale == 1) {
    return tuned(map, plan, StraightSteps{map.geometry, moves, map.digit_costs()}, map.space.level_queue);
  }
  return tuned(map, plan, Steps{map.geometry, moves, map.digit_costs()}, map.space.step_queue);
}

std::unique_ptr<Finder> make_tuned_jump_finder(PreparedMap& map, const Plan& plan) {
  if (plan.has(kNoDiagonals)) {
    return tuned(map, plan, StraightJumps{map.geometry, map.table.from.data()}, map.space.jump_queue);
  }
  return tuned(map, plan, TableJumps{map.geometry, map.table.from.data(), plan.turns}, map.space.jump_queue);
}

std::unique_ptr<Finder> make_tuned_bounded_finder(PreparedMap& map, const Plan& plan) {
  return tuned(map, plan, BoundedJumps{map.geometry, map.table.from.data(), map.bounds}, map.space.bounded_queue);
}

}  // namespace gridlight::path
