#include "core/path/state_space.hpp"

#include "core/judge/follower.hpp"
#include "core/path/algorithms.hpp"
#include "core/path/general_finder.hpp"

namespace gridlight::path {
namespace {

class MapSpace final : public judge::StateSpace {
 public:
  MapSpace(PreparedMap& prepared, PathQuery asked, std::vector<double> estimates)
      : query(std::move(asked)), prepared_(prepared), map_(prepared.map), estimates_(std::move(estimates)) {}

  // Once `plan` is made, and its tables are.
  void begin(Context& context) {
    problem_.emplace(context, prepared_, plan, make_steps(context, prepared_, plan));
    problem_->aim(*query.start, query.goals);
    bound = !estimates_.empty() ? judge::Bound::Unknown
            : plan.exact        ? judge::Bound::Consistent
                                : judge::Bound::Inflated;
  }

  judge::State start() override { return packed(problem_->origin); }
  bool is_goal(const judge::State& state) override { return problem_->is_goal(number_of(state)); }

  double estimate(const judge::State& state) override {
    if (!estimates_.empty()) return estimates_[movement().cell_of(number_of(state))];
    return query.goals.empty() ? 0 : problem_->length_of(problem_->estimate(number_of(state)));
  }

  std::vector<Move> moves_from(const judge::State& state) override {
    std::vector<Move> moves;
    if (!map_.is_open(point_of(state))) return moves;
    for (const Movement::Move& move : movement().moves_from(number_of(state), number_of(state)))
      moves.push_back({packed(move.to), problem_->length_of(move.cost)});
    return moves;
  }

  judge::Numbers spell(const judge::State& state) override {
    judge::Numbers numbers{point_of(state).x, point_of(state).y};
    if (movement().layers > 1) numbers.push_back(static_cast<int32_t>(number_of(state) / map_.extent.area()));
    return numbers;
  }

  std::expected<judge::State, std::string> parse(std::span<const int32_t> numbers) override {
    const Point cell{numbers[0], numbers[1]};
    const auto layer = static_cast<uint32_t>(numbers.size() > 2 ? numbers[2] : 0);
    if (!map_.extent.contains(cell)) return std::unexpected("is outside the map");
    if (!map_.is_open(cell) && cell != *query.start) return std::unexpected("is a wall");
    if (layer >= movement().layers) return std::unexpected("has no heading from 0 to 8");
    return packed(layer * map_.extent.area() + map_.extent.index(cell));
  }

  std::string why_no_move(const judge::State& from, const judge::State& to) override {
    const Point cell = point_of(from);
    const Point gap = point_of(to) - cell;
    if (longer_side(gap) != 1 || movement().layers > 1 || plan.steps.hex != Hex::None) return {};
    if (shorter_side(gap) == 1 && plan.steps.diagonal == Diagonal::None) return "is diagonal, and moves here are not";
    if (shorter_side(gap) == 1 && !(map_.is_open(cell + Point{gap.x, 0}) && map_.is_open(cell + Point{0, gap.y})))
      return "cuts the corner of a wall";
    return plan.steps.unit_size > 1 ? "leaves the unit no room" : "crosses a thin wall, or goes against a one-way side";
  }

  Point cell_of(const judge::State& state, const judge::State& /*parent*/) override { return point_of(state); }

  void trace(EventListener& listener, Event event, const judge::State& state, const judge::State& parent) override {
    event.node = static_cast<int32_t>(number_of(state));
    if (event.parent >= 0) event.parent = static_cast<int32_t>(number_of(parent));
    event.cell = map_.extent.index(point_of(state));
    listener.record(event);
  }

  PathQuery query;
  Plan plan;

 private:
  static judge::State packed(State number) {
    return {static_cast<uint16_t>(number), static_cast<uint16_t>(number >> 16)};
  }
  static State number_of(const judge::State& state) { return state[0] | State{state[1]} << 16; }
  Movement& movement() const { return *problem_->movement.chosen; }
  Point point_of(const judge::State& state) const { return movement().point_of(number_of(state)); }

  PreparedMap& prepared_;
  const Map& map_;
  std::vector<double> estimates_;
  std::optional<GeneralProblem> problem_;
};

}  // namespace

Task<Expected<std::unique_ptr<judge::StateSpace>>> open_state_space(Context& context, PreparedMap& map, PathQuery query,
                                                                    std::vector<double> estimates) {
  query.algorithm = &kAstar;
  auto space = std::make_unique<MapSpace>(map, std::move(query), std::move(estimates));
  auto plan = make_plan(map, space->query, space->query.goals.size() > 1, true);
  if (!plan) co_return failure(plan);
  space->plan = *plan;
  Preparation progress;
  if (!map.is_prepared(*plan)) {
    if (!co_await map.prepare_tables(context, space->plan, progress)) co_return std::unique_ptr<judge::StateSpace>();
  }
  space->begin(context);
  co_return std::unique_ptr<judge::StateSpace>(std::move(space));
}

Task<EstimateCheck> check_estimate(Context& context, judge::StateSpace& space, const Map& map,
                                   std::span<const double> to_goal) {
  EstimateCheck check;
  for (int32_t cell = 0; cell < map.extent.area(); ++cell) {
    const Point at = map.extent.point(cell);
    if (!map.is_open(at)) continue;
    const judge::State state = *space.parse(std::array{at.x, at.y});
    const double estimate = space.estimate(state);
    const auto undercuts = [&](const auto& move) {
      return judge::is_less(move.cost + space.estimate(move.to), estimate);
    };
    if (judge::is_less(to_goal[cell], estimate)) check.overestimates.push_back(at);
    if (std::ranges::any_of(space.moves_from(state), undercuts)) check.inconsistent.push_back(at);
    if (context.spend(20)) co_await context.pause();
  }
  co_return check;
}

}  // namespace gridlight::path
