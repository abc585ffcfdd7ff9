#include "core/path/inquiry.hpp"

#include "core/engine/reply.hpp"
#include "core/path/endpoints.hpp"
#include "core/search/drive.hpp"

namespace gridlight::path {

Inquiry::Inquiry(Run& run, Atlas& atlas, const Plan& plan)
    : run_(run), atlas_(atlas), plan_(plan), nearest_(run.options.flag(kNearestOption)) {}

// A single search is left to find out by itself that there is no path; IDA* would take for ever over it.
Task<bool> Inquiry::prepare() {
  const bool shows_preparation = run_.recorder != nullptr;
  if ((shows_preparation || !atlas_.is_prepared(plan_)) && !co_await atlas_.prepare(run_, plan_)) co_return false;
  atlas_.mending = 0;
  if (nearest_ || plan_.method == Method::Idastar || (atlas_.serves_many && !atlas_.table_is_foreign)) {
    screens_ = atlas_.knows_regions(plan_.diagonal, nearest_);
    if (!screens_ && (nearest_ || atlas_.has_room_for_regions())) {
      screens_ = co_await atlas_.prepare_regions(run_, plan_.diagonal);
    }
    if (nearest_ && !screens_) co_return false;
  }
  if (run_.recorder == nullptr) finder_ = make_tuned_finder(atlas_, plan_);
  if (!finder_) finder_ = make_general_finder(run_, atlas_, plan_);
  co_return true;
}

Task<Verdict> Inquiry::answer(Point start, std::span<const Point> goals) {
  const Map& map = atlas_.map;
  path.clear();
  finder_->counts = {};
  if (!map.is_open(start)) co_return Verdict::StartOnWall;

  Verdict verdict = Verdict::GoalOnWall;
  goals_.clear();
  for (const Point goal : goals) {
    if (!map.is_open(goal)) continue;
    verdict = Verdict::Apart;
    if (!screens_ || atlas_.region_of(goal) == atlas_.region_of(start)) goals_.push_back(goal);
  }
  const bool settles = goals_.empty() && !goals.empty();
  if (settles && !nearest_) co_return verdict;
  if (settles) goals_.push_back(co_await nearest_reachable(run_, atlas_, start, goals));

  if (!finder_->begin(start, goals_)) co_return Verdict::OutOfMemory;
  Progress progress = Progress::Running;
  while ((progress = finder_->advance(run_)) == Progress::Running) co_await run_.pause(stats());
  if (progress != Progress::Found) co_return progress == Progress::Exhausted ? Verdict::Apart : Verdict::OutOfMemory;
  cost = finder_->write_path(map, path);
  co_return settles ? Verdict::Nearest : Verdict::Reached;
}

Value Inquiry::stats() const {
  Value stats = stats_of(finder_->counts);
  if (plan_.method == Method::Jps) stats.set("scanned", finder_->scanned);
  return stats;
}

}  // namespace gridlight::path
