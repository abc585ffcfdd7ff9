#include "core/path/fog/walk.hpp"

#include "core/path/algorithms.hpp"
#include "core/path/endpoints.hpp"
#include "core/path/fog/dstar_lite.hpp"
#include "core/path/fog/events.hpp"
#include "core/path/fog/known_map.hpp"
#include "core/path/goal_zone.hpp"
#include "core/path/reach.hpp"
#include "core/path/search/step_problem.hpp"

namespace gridlight::path {
namespace {

class Walker {
 public:
  // The plan is for the true map, and its tables are current. The query has its endpoints and its algorithm.
  Walker(Context& context, PreparedMap& truth, const Plan& plan, PathQuery query, WalkResult& result)
      : context_(context),
        geometry_(truth.geometry),
        steps_(truth, plan),
        scale_(truth, plan),
        known_(truth.map, truth.base->map, plan, context.memory),
        query_(std::move(query)),
        result_(result),
        states_(context.memory),
        state_(geometry_.cell(*query_.start)) {
    query_.rules.terrain_costs.clear();
    query_.form = PathForm::EveryCell;
  }

  // It leaves the result as its last plan's was, but for the solution and the counts.
  Task<Expected<void>> walk(double sight) {
    for (size_t next = 0;; ++next) {
      if (!states_.push(state_) || !known_.look(position(), sight)) {
        result_.end_out_of_memory();
        co_return Expected<void>();
      }
      if (!known_.new_cells.empty()) report({.type = kSee, .detail = known_.surprises}, known_.new_cells);
      if (next > 0 && next + 1 == route_.path.size()) break;
      if (states_.size() == 1 || known_.surprises > 0) {
        if (auto planned = co_await plan(); !planned) co_return planned;
        if (!is_planned_) co_return Expected<void>();
        if (route_.path.size() == 1) break;
        next = 0;
      }
      move(route_.path[next + 1], std::ranges::binary_search(route_.leaps, static_cast<int32_t>(next + 1)));
      if (context_.spend(known_.work)) co_await context_.pause();
    }
    conclude();
    co_return Expected<void>();
  }

  bool has_moved() const { return states_.size() > 1; }

 private:
  Point position() const { return geometry_.point(state_ % geometry_.extent.area()); }

  Task<Expected<void>> plan() {
    result_.replans += has_moved() ? 1 : 0;
    report({.type = kPlan, .detail = static_cast<int32_t>(result_.replans)});
    query_.start = position();
    if (const uint32_t layer = state_ / geometry_.extent.area(); layer > 0) query_.rules.facing = Direction(layer - 1);
    known_.prepared().table<DstarMemory>().resumes = true;
    PathResult found;
    if (auto done = co_await known_.prepared().find(context_, query_, found); !done) co_return done;
    result_.stats.expanded += found.stats.expanded;
    result_.stats.reached += found.stats.reached;
    is_planned_ = found.solved();
    if (!is_planned_) static_cast<Outcome&>(result_) = found;
    route_ = std::move(found.solution);
    expected_ = scale_.length_of(walked_) + found.answer;
    if (!is_planned_ || !is_heard(context_.listener)) co_return Expected<void>();
    std::vector<int32_t> cells;
    cells.reserve(route_.path.size());
    for (const Point cell : route_.path) cells.push_back(geometry_.extent.index(cell));
    report({.type = kRoute, .cost = static_cast<float>(found.answer)}, cells);
    co_return Expected<void>();
  }

  // It has seen all that the move passes, so the true map has that move too.
  void move(Point to, bool leaps) {
    const int32_t from = geometry_.extent.index(position());
    std::pair<bool, Cost> best{true, UINT64_MAX};
    steps_.for_each(State{state_}, 0, [&](State next, Cost cost, int way) {
      const std::pair rank{leaps != (way == Steps::kByPortal || longer_side(to - geometry_.point(from)) > 1), cost};
      if (next % geometry_.extent.area() != geometry_.cell(to) || rank >= best) return;
      best = rank;
      state_ = next;
    });
    walked_ += best.second;
    const double so_far = scale_.length_of(walked_);
    report({.type = kWalk,
            .parent = from,
            .cost = static_cast<float>(so_far),
            .estimate = static_cast<float>(std::max(expected_ - so_far, 0.0))});
  }

  void conclude() {
    std::ranges::reverse(states_);
    result_.solution.path.push_back(geometry_.point(states_.back()));
    Trail trail{result_.solution, true};
    steps_.append_path(states_, trail);
    result_.end_solved(trail.cost(), false);
    report({.type = kFound, .cost = static_cast<float>(result_.answer)});
  }

  void report(Event event, std::span<const int32_t> payload = {}) const {
    event.cell = geometry_.extent.index(position());
    MaybeTracer{context_.listener}.record(event, payload);
  }

  Context& context_;
  const Geometry& geometry_;
  const Steps steps_;
  const CostScale scale_;
  KnownMap known_;
  PathQuery query_;
  WalkResult& result_;
  Buffer<State> states_;  // All that it has been in.
  State state_;
  Route route_;
  bool is_planned_ = false;
  Cost walked_ = 0;
  double expected_ = 0;  // The cost of the whole walk, if the route holds.
};

// The query as each plan is to be asked, from its first start.
Expected<PathQuery> settle(const Map& map, PathQuery query) {
  if (!query.sight || !(*query.sight >= 0)) return bad_input({}, "no radius of sight", "a number from 0 up");
  const bool is_any_angle = query.algorithm != nullptr && query.algorithm->any_angle;
  if (query.floods || query.nearest || query.smooth || is_any_angle) {
    const std::string_view other = query.floods    ? "goal none"
                                   : query.nearest ? "nearest"
                                   : query.smooth  ? "smooth"
                                                   : query.algorithm->info.name;
    return refuse(concat({"the option sight cannot be combined with ", other}));
  }
  if (!query.start) query.start = map.start;
  if (query.goals.empty()) query.goals = map.goals;
  if (auto valid = check_both_endpoints(map, query.start, query.goals); !valid) return failure(valid);
  const bool needs_astar = query.rules.turn_cost != 0 || query.heuristic != Heuristic::Auto || query.weight != 1;
  if (query.algorithm == nullptr) query.algorithm = needs_astar ? &kAstar : &kDstarLite;
  query.sight.reset();
  return query;
}

// A walker that finds no path may have gone down a one-way step, so that proves nothing about its start.
Task<bool> check_for_trap(const SearchSetup& setup, const PathQuery& query, WalkResult& result) {
  Buffer<uint8_t> reached(setup.context.memory);
  Buffer<Point> goals(setup.context.memory);
  if (!add_goal_zone(setup.map.map, setup.plan, query.goals, nullptr, goals)) co_return false;
  if (!co_await flood_from(setup, std::span(&*query.start, 1), false, reached)) co_return false;
  if (std::ranges::any_of(goals, [&](Point goal) { return reached[setup.map.geometry.cell(goal)] != 0; })) {
    result.end_at_limit(Limit::Query, "There was a path, but the walker took a one-way step into a dead end.");
  }
  co_return true;
}

}  // namespace

Task<Expected<void>> walk_in_fog(Context& context, PreparedMap& map, const PathQuery& query, WalkResult& result) {
  auto settled = settle(map.map, query);
  if (!settled) co_return failure(settled);
  auto truth = map.with_terrain_costs(query.rules);
  if (!truth) co_return failure(truth);
  auto plan = make_plan(**truth, *settled, {.several_goals = settled->goals.size() > 1});
  if (!plan) co_return failure(plan);
  result.algorithm = &plan->algorithm->info;
  const SearchSetup setup{context, **truth, *plan};
  bool has_room = machine_has_room(map.map.walls.size());
  if (has_room) has_room = co_await update_tables(setup, list_step_tables, result.stats.preparation);
  if (has_room) {
    Walker walker(context, **truth, *plan, *settled, result);
    if (auto done = co_await walker.walk(*query.sight); !done) co_return done;
    if (result.solved() && query.form == PathForm::Corners) keep_corners(result.solution);
    if (result.status == Status::Unsolvable && walker.has_moved() && !plan->is_reversible())
      has_room = co_await check_for_trap(setup, *settled, result);
  }
  if (!has_room) result.end_out_of_memory();
  co_return Expected<void>();
}

}  // namespace gridlight::path
