#include "core/path/state_space.hpp"

#include "core/path/algorithms.hpp"
#include "core/path/goal_zone.hpp"
#include "core/path/search/step_problem.hpp"

namespace gridlight::path {
namespace {

class MapSpace final : public judge::StateSpace {
 public:
  MapSpace(PreparedMap& prepared, PathQuery asked) : query(std::move(asked)), prepared_(prepared), map_(prepared.map) {
    cells = judge::Cells::First;
  }

  // Once `plan` is made, and its tables are.
  void begin(Context& context) {
    problem_.emplace(SearchSetup{context, prepared_, plan});
    problem_->aim(*query.start, query.goals);
    bound = plan.exact ? judge::Bound::Consistent : judge::Bound::Inflated;
  }

  State start() const override { return problem_->start(); }
  bool is_goal(State state) const override { return problem_->is_goal(state); }

  Cost estimate(State state) const override { return query.goals.empty() ? 0 : problem_->estimate(state); }
  double length_of(Cost cost) const override { return problem_->scale.length_of(cost); }

  void list_moves(State state, std::vector<Move>& moves) const override {
    if (!map_.is_open(point_of(state))) return;
    problem_->successors(state, state, [&](State to, Cost cost) { moves.push_back({to, cost}); });
  }

  judge::Numbers spell(State state) const override {
    judge::Numbers numbers{point_of(state).x, point_of(state).y};
    if (problem_->layers > 1) numbers.push_back(static_cast<int32_t>(state / map_.extent.area()));
    return numbers;
  }

  std::expected<State, std::string> parse(std::span<const int32_t> numbers) const override {
    const Point cell{numbers[0], numbers[1]};
    const auto layer = static_cast<uint32_t>(numbers.size() > 2 ? numbers[2] : 0);
    if (!map_.extent.contains(cell)) return std::unexpected("is outside the map");
    if (!map_.is_open(cell) && cell != *query.start) return std::unexpected("is a wall");
    if (layer >= problem_->layers) return std::unexpected("has no heading from 0 to 8");
    return layer * map_.extent.area() + map_.extent.index(cell);
  }

  std::string why_no_move(State from, State to) const override {
    const Point cell = point_of(from);
    const Point gap = point_of(to) - cell;
    if (longer_side(gap) != 1 || problem_->layers > 1 || plan.steps.hex != Hex::None) return {};
    if (shorter_side(gap) == 1 && plan.steps.diagonal == Diagonal::None) return "is diagonal, and moves here are not";
    if (shorter_side(gap) == 1 && !(map_.is_open(cell + Point{gap.x, 0}) && map_.is_open(cell + Point{0, gap.y})))
      return "cuts the corner of a wall";
    return plan.steps.unit_size > 1 ? "leaves the unit no room" : "crosses a thin wall, or goes against a one-way side";
  }

  void record(EventListener& listener, Event event, State state, State parent) const override {
    event.node = static_cast<int32_t>(state);
    if (event.parent >= 0) event.parent = static_cast<int32_t>(parent);
    event.cell = map_.extent.index(point_of(state));
    listener.record(event);
  }

  PathQuery query;
  Plan plan;

 private:
  Point point_of(State state) const { return problem_->point_of(state); }

  PreparedMap& prepared_;
  const Map& map_;
  std::optional<StepProblem> problem_;
};

}  // namespace

Task<Expected<std::unique_ptr<judge::StateSpace>>> open_state_space(Context& context, PreparedMap& whole,
                                                                    PathQuery query) {
  if (query.sight)
    co_return refuse("your own search cannot run in fog, as it sees the whole map; clear the sight radius");
  auto derived = whole.with_terrain_costs(query.rules);
  if (!derived) co_return failure(derived);
  PreparedMap& map = **derived;
  query.algorithm = &kAstar;
  auto space = std::make_unique<MapSpace>(map, std::move(query));
  auto plan = make_plan(map, space->query, {space->query.goals.size() > 1, true});
  if (!plan) co_return failure(plan);
  space->plan = *plan;
  Buffer<Point> zone(context.memory);
  if (!add_goal_zone(map.map, *plan, space->query.goals, nullptr, zone)) co_return std::unique_ptr<judge::StateSpace>();
  space->query.goals.assign(zone.begin(), zone.end());
  Preparation progress;
  const SearchSetup setup{context, map, space->plan};
  if (!co_await update_tables(setup, list_step_tables, progress)) co_return std::unique_ptr<judge::StateSpace>();
  space->begin(context);
  co_return std::unique_ptr<judge::StateSpace>(std::move(space));
}

}  // namespace gridlight::path
