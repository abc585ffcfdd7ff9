#include "core/path/searcher.hpp"

#include "core/path/goal_zone.hpp"
#include "core/path/path_forms.hpp"
#include "core/path/reach.hpp"

namespace gridlight::path {
namespace {

void list_moves(const SearchSetup& setup, TableList& tables) { tables.push_back(&Moves::of(setup.map, setup.plan)); }

}  // namespace

// A single search is left to find out by itself that there is no path. Labels that an edit has outdated wait until
// failed searches have paid for new ones. Labels that only screen the goals leave portals out, since those are one-way.
Task<bool> Searcher::prepare() {
  map_.bytes_needed = 0;
  if (!co_await update_tables(setup_, plan_.algorithm->list_tables, stats_.preparation)) co_return false;
  if (query_.smooth || plan_.has(kUnitSize)) {
    if (!co_await update_tables(setup_, list_moves, stats_.preparation)) co_return false;
  }
  blocked_ = plan_.has(kUnitSize) ? Moves::of(map_, plan_).blocked() : map_.map.wall_bytes();
  finder_ = plan_.algorithm->make_finder(setup_);
  stats_.scanned = finder_->scanned;
  if (!must_know_reach() && (plan_.low_memory || !finder_->follows_map)) co_return true;
  Plan labelled = plan_;
  if (!must_know_reach()) labelled.portals = {};
  auto& labels = map_.table<RegionLabels>(labelled);
  if (!labels.is_built && !map_.has_room(2 * sizeof(int32_t))) co_return true;
  labels_ = &labels;
  if (!labels.is_current && (must_know_reach() || plan_.is_preparing || !labels.is_built)) {
    co_await map_.update(context_, labels, stats_.preparation);
  }
  co_return true;
}

Progress Searcher::advance() {
  const Progress progress = finder_->advance(context_);
  static_cast<SearchCounts&>(stats_) = finder_->counts;
  stats_.scanned = finder_->scanned;
  return progress;
}

Task<Verdict> Searcher::answer(Point start, std::span<const Point> goals, PathSolution& solution) {
  solution.path.clear();
  solution.leaps.clear();
  stats_.expanded = stats_.reached = 0;
  if (!can_stand(start)) co_return Verdict::StartOnWall;

  // The goals shape the heuristic, and so the path; labels that may be outdated must not pick among them.
  const bool labels_decide = must_know_reach() && screens() && plan_.is_reversible();
  const bool keeps_all = !labels_decide || plan_.has(kMovementRules);
  bool within_reach = false;
  Verdict verdict = plan_.within > 0 ? Verdict::Separated : Verdict::GoalOnWall;
  Buffer<Point> zone(context_.memory);
  if (plan_.within > 0 && !add_goal_zone(map_.map, plan_, goals, &start, zone)) co_return Verdict::OutOfMemory;
  goals_.clear();
  std::string beyond_portals;
  for (const Point goal : plan_.within > 0 ? std::span<const Point>(zone) : goals) {
    if (!can_stand(goal)) continue;
    verdict = Verdict::Separated;
    bool may_be_joined = !screens() || labels_->of(goal) == labels_->of(start);
    if (!may_be_joined && plan_.has(kPortals)) {
      if (beyond_portals.empty()) beyond_portals = labels_->regions_reached(start, plan_.portals);
      may_be_joined = beyond_portals[labels_->of(goal) + 1] != 0;
    }
    within_reach |= may_be_joined;
    if (may_be_joined || keeps_all) goals_.push_back(goal);
  }

  // Where some moves are one-way, the region's nearest cell is tried first, and only a failure takes a flood; unless
  // the search cannot afford to fail, or a listener would hear two.
  bool floods =
      !labels_decide && (plan_.algorithm->needs_reachable_goal
                             ? within_reach || query_.nearest
                             : query_.nearest && (context_.listener != nullptr || (!screens() && !within_reach)));
  for (;; floods = true) {
    Buffer<uint8_t> marks(context_.memory);
    if (floods) {
      if (!co_await flood_from(setup_, std::span(&start, 1), false, marks)) co_return Verdict::OutOfMemory;
      within_reach = std::ranges::any_of(goals_, [&](Point goal) { return marks[map_.geometry.cell(goal)] != 0; });
    }
    if (!within_reach) {
      if (!query_.nearest) co_return verdict;
      const CellSet reached =
          floods ? CellSet{marks.data()} : CellSet{nullptr, labels_->regions.labels.data(), labels_->of(start)};
      const Point nearest = co_await nearest_in(context_, map_.map.extent, plan_.steps.wrap, reached, start, goals);
      goals_.assign(1, nearest);
    }

    if (!finder_->begin(start, goals_)) co_return Verdict::OutOfMemory;
    Progress progress = Progress::Running;
    while ((progress = advance()) == Progress::Running) co_await context_.pause();
    if (progress == Progress::Found) break;
    if (finder_->met_depth_limit) co_return Verdict::TooDeep;
    if (progress == Progress::OutOfMemory) co_return Verdict::OutOfMemory;
    if (labels_ != nullptr && labels_->are_outdated_by(stats_.expanded)) {
      co_await map_.update(context_, *labels_, stats_.preparation);
    }
    if (!query_.nearest || labels_decide || floods) co_return Verdict::Separated;
  }

  states_.clear();
  states_.reserve(64);
  while (!finder_->trace_back(states_)) {
    if (context_.spend(kPathStretch / 2)) co_await context_.pause();
  }
  solution.path.push_back(start);
  Trail trail{solution, query_.form == PathForm::EveryCell};
  for (std::span<const NodeId> left = states_; left.size() > 1;) {
    const size_t count = std::min<size_t>(left.size(), kPathStretch);
    finder_->append_path(left.last(count), trail);
    left = left.first(left.size() - count + 1);
    if (left.size() > 1 && context_.spend(kPathStretch)) co_await context_.pause();
  }
  cost = trail.cost();
  if (query_.smooth || plan_.algorithm->any_angle) co_await add_forms(setup_, query_, cost, solution);
  if (query_.form == PathForm::Corners) keep_corners(solution);
  co_return within_reach ? Verdict::Reached : Verdict::Nearest;
}

Task<Verdict> Searcher::flood(Point start) {
  if (!can_stand(start)) co_return Verdict::StartOnWall;
  if (!finder_->begin(start, {})) co_return Verdict::OutOfMemory;
  Progress progress = Progress::Running;
  while ((progress = advance()) == Progress::Running) co_await context_.pause();
  if (progress == Progress::OutOfMemory) co_return Verdict::OutOfMemory;
  cost = static_cast<double>(stats_.reached);
  // With a turn cost, a cell is reached once for each heading.
  if (plan_.has(kTurnCost)) {
    Buffer<uint8_t> marks(context_.memory);
    if (!co_await flood_from(setup_, std::span(&start, 1), false, marks)) co_return Verdict::OutOfMemory;
    cost = static_cast<double>(std::ranges::count_if(std::span(marks.data(), marks.size()), std::identity{}));
  }
  co_return Verdict::Flooded;
}

}  // namespace gridlight::path
