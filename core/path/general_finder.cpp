#include "core/path/general_finder.hpp"

#include "core/path/solvers/tuned_finders.hpp"

namespace gridlight::path {
namespace {

class UninformedFinder final : public GeneralFinder {
 public:
  using GeneralFinder::GeneralFinder;

  Progress step() override {
    const Progress progress = search_->advance(1);
    counts = search_->counts();
    last = search_->current();
    return progress;
  }

 private:
  void restart() override {
    search_.emplace(problem, nodes, context_.memory, Tracer{},
                    plan_.algorithm->info.order == Order::Queue ? Frontier::Queue : Frontier::Stack);
  }

  std::optional<Uninformed<GeneralProblem, PagedNodes<Cost>, Tracer>> search_;
};

}  // namespace

GeneralProblem::GeneralProblem(Context& context, const PreparedMap& map, const Plan& plan,
                               std::unique_ptr<Movement> moves)
    : GridProblem{{}, Estimate(plan, *moves, map)}, listener_(context.listener), geometry_(map.geometry) {
  if (listener_ != nullptr && plan.uses_landmarks()) landmark_events_.emplace(*listener_, map);
  movement.chosen = std::move(moves);
}

void GeneralProblem::aim(Point start, std::span<const Point> goals) {
  origin = geometry_.cell(start);
  waiting_elsewhere = 0;
  bound.aim(goals);
  if (landmark_events_) landmark_events_->begin(origin, geometry_.cell(goals[0]));
  goals_.clear();
  for (const Point goal : goals) goals_.push_back(geometry_.cell(goal));
  std::ranges::make_heap(goals_);
  std::ranges::sort_heap(goals_);
}

bool GeneralProblem::is_goal(State state) const {
  return role == Role::Whole && std::ranges::binary_search(goals_, uint64_t{movement.chosen->cell_of(state)});
}

double GeneralProblem::length_of(Cost cost) const {
  return static_cast<double>(static_cast<int64_t>(cost)) / static_cast<double>(movement.chosen->unit);
}

void GeneralProblem::record(Event event, State state) const {
  event.cell = static_cast<int32_t>(movement.chosen->cell_of(state));
  movement.chosen->waiting = event.waiting += waiting_elsewhere;
  if (role == Role::SecondHalf) {
    event.detail = 1;
    event.node += geometry_.extent.area();
    if (event.parent >= 0) event.parent += geometry_.extent.area();
  }
  listener_->record(event);
  if (landmark_events_ && event.type == kTake) landmark_events_->follow(event);
}

GeneralFinder::GeneralFinder(Context& context, PreparedMap& map, const Plan& plan, std::unique_ptr<Movement> movement)
    : problem(context, map, plan, std::move(movement)),
      nodes(context.memory),
      context_(context),
      plan_(plan),
      geometry_(map.geometry) {
  problem.movement.chosen->nodes = &nodes;
  scanned = problem.movement.chosen->scanned;
}

bool GeneralFinder::begin(Point start, std::span<const Point> goals) {
  problem.aim(start, goals);
  if (!goals.empty()) movement().goal = goals[0];
  if (scanned) scanned = movement().scanned = 0;
  counts = {};
  if (!nodes.start_search(size_t{movement().layers} * geometry_.extent.area())) return false;
  restart();
  return true;
}

Progress GeneralFinder::advance(Context& context) {
  Progress progress = step();
  while (progress == Progress::Running && !spend(context)) progress = step();
  scanned = movement().scanned;
  return progress;
}

void BestFirstFinder::restart() {
  search_.emplace(problem, nodes, context_.memory, Tracer{},
                  Priority{plan_.algorithm->info.order != Order::Estimate, plan_.ties});
  counts = search_->counts();
}

Progress BestFirstFinder::step() {
  const Progress progress = search_->advance(1);
  counts = search_->counts();
  last = search_->current();
  return progress;
}

std::unique_ptr<Finder> make_uninformed_finder(Context& context, PreparedMap& map, const Plan& plan) {
  return std::make_unique<UninformedFinder>(context, map, plan, make_steps(context, map, plan));
}

std::unique_ptr<Finder> make_best_first_finder(Context& context, PreparedMap& map, const Plan& plan,
                                               std::unique_ptr<Movement> movement) {
  return std::make_unique<BestFirstFinder>(context, map, plan, std::move(movement));
}

std::unique_ptr<Finder> make_stepping_finder(Context& context, PreparedMap& map, const Plan& plan) {
  if (can_be_tuned(context, map, plan)) return make_tuned_step_finder(map, plan);
  return make_best_first_finder(context, map, plan, make_steps(context, map, plan));
}

}  // namespace gridlight::path
