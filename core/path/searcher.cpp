#include "core/path/searcher.hpp"

#include "core/path/path_forms.hpp"
#include "core/path/reach.hpp"

namespace gridlight::path {

// A single search is left to find out by itself that there is no path. Labels know nothing of portals and wrapped
// edges.
Task<bool> Searcher::prepare() {
  if (context_.listener != nullptr || !map_.is_prepared(plan_)) {
    if (!co_await map_.prepare_tables(context_, plan_, stats_.preparation)) co_return false;
  }
  RegionLabels& labels = map_.labels;
  if (relies_on_labels() || !(plan_.frugal || plan_.has(kWrap | kPortals) || map_.table.is_foreign)) {
    const bool needs_labels = relies_on_labels() && query_.nearest;
    screens_ = labels.serve(plan_.steps) && (labels.are_exact() || !relies_on_labels());
    if (!screens_ && (needs_labels || !labels.regions.labels.empty() || map_.has_room(2 * sizeof(int32_t)))) {
      screens_ = co_await labels.prepare(context_, plan_.steps);
    }
    if (needs_labels && !screens_) co_return false;
  }
  finder_ = plan_.algorithm->make_finder(context_, map_, plan_);
  stats_.scanned = finder_->scanned;
  co_return true;
}

Task<Verdict> Searcher::answer(Point start, std::span<const Point> goals, PathSolution& solution) {
  solution.path.clear();
  solution.leaps.clear();
  stats_.expanded = stats_.reached = 0;
  if (!stands_at(start)) co_return Verdict::StartOnWall;

  // The goals shape the estimate, and so an inexact path; labels that may be stale must not pick among them.
  const bool keeps_all = !plan_.exact && !relies_on_labels();
  bool within_reach = false;
  Verdict verdict = Verdict::GoalOnWall;
  goals_.clear();
  for (const Point goal : goals) {
    if (!stands_at(goal)) continue;
    verdict = Verdict::Apart;
    const bool may_be_joined = !screens_ || map_.labels.of(goal) == map_.labels.of(start);
    within_reach |= may_be_joined;
    if (may_be_joined || keeps_all) goals_.push_back(goal);
  }

  // Under the movement rules, `nearest` floods only once a search has failed, unless a listener would hear two.
  const bool has_rules = plan_.has(kMovementRules);
  bool floods = has_rules && ((within_reach && plan_.algorithm->needs_reachable_goal) ||
                              (query_.nearest && (!within_reach || context_.listener != nullptr)));
  for (;; floods = true) {
    Buffer<uint8_t> marks(context_.memory);
    if (floods) {
      if (!co_await flood_from(context_, map_, plan_, std::span(&start, 1), false, marks))
        co_return Verdict::OutOfMemory;
      within_reach = std::ranges::any_of(goals_, [&](Point goal) { return marks[map_.geometry.cell(goal)] != 0; });
    }
    if (!within_reach) {
      if (!query_.nearest) co_return verdict;
      const CellSet reached{marks.data(), map_.labels.regions.labels.data(), floods ? 0 : map_.labels.of(start)};
      const Point nearest = co_await nearest_in(context_, map_.map.extent, reached, start, goals);
      goals_.assign(1, nearest);
    }

    if (!finder_->begin(start, goals_)) co_return Verdict::OutOfMemory;
    Progress progress = Progress::Running;
    for (;;) {
      progress = finder_->advance(context_);
      static_cast<SearchCounts&>(stats_) = finder_->counts;
      stats_.scanned = finder_->scanned;
      if (progress != Progress::Running) break;
      co_await context_.pause();
    }
    if (plan_.may_move_to_landmarks) map_.landmarks.unaided += stats_.expanded;
    if (progress == Progress::Found) break;
    if (progress == Progress::OutOfMemory) co_return Verdict::OutOfMemory;
    if (screens_ && map_.labels.are_outdated_by(stats_.expanded)) {
      screens_ = co_await map_.labels.prepare(context_, plan_.steps);
    }
    if (!query_.nearest || !has_rules || floods) co_return Verdict::Apart;
  }

  states_.clear();
  states_.reserve(64);
  while (!finder_->trace_back(states_)) {
    if (context_.spend(kPathStretch / 2)) co_await context_.pause();
  }
  solution.path.push_back(start);
  Trail trail{solution};
  for (std::span<const NodeId> left = states_; left.size() > 1;) {
    const size_t count = std::min<size_t>(left.size(), kPathStretch);
    finder_->append_way(left.last(count), trail);
    left = left.first(left.size() - count + 1);
    if (left.size() > 1 && context_.spend(kPathStretch)) co_await context_.pause();
  }
  cost = trail.cost();
  if (query_.smooth || query_.form != PathForm::Nodes) co_await reshape(solution);
  co_return within_reach ? Verdict::Reached : Verdict::Nearest;
}

Task<Verdict> Searcher::flood(Point start) {
  if (!stands_at(start)) co_return Verdict::StartOnWall;
  if (!finder_->begin(start, {})) co_return Verdict::OutOfMemory;
  for (;;) {
    const Progress progress = finder_->advance(context_);
    static_cast<SearchCounts&>(stats_) = finder_->counts;
    if (progress == Progress::OutOfMemory) co_return Verdict::OutOfMemory;
    if (progress != Progress::Running) break;
    co_await context_.pause();
  }
  cost = static_cast<double>(stats_.reached);
  // With a turn cost, a cell is reached once for each heading.
  if (plan_.has(kTurnCost)) {
    Buffer<uint8_t> marks(context_.memory);
    if (!co_await flood_from(context_, map_, plan_, std::span(&start, 1), false, marks)) co_return Verdict::OutOfMemory;
    cost = static_cast<double>(std::ranges::count_if(std::span(marks.data(), marks.size()), std::identity{}));
  }
  co_return Verdict::Flooded;
}

Task<bool> Searcher::reshape(PathSolution& solution) {
  const bool pulls_taut = query_.smooth && !plan_.algorithm->any_angle;
  Route cells;
  if (pulls_taut || query_.form == PathForm::EveryCell) cells = co_await every_cell_of(context_, solution);
  if (query_.smooth) solution.smoothed = SmoothedRoute{solution, cost};
  if (pulls_taut) {
    StepTable& steps = map_.step_table(plan_.steps);
    solution.smoothed = co_await smoothed(context_, map_.map, steps, cells);
  }
  if (query_.form == PathForm::EveryCell) static_cast<Route&>(solution) = std::move(cells);
  if (query_.form == PathForm::Corners) keep_corners(solution);
  co_return true;
}

}  // namespace gridlight::path
