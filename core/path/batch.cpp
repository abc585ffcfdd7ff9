// Many queries on a prepared map, with their answers packed in arrays.
#include "core/map/grid_map.hpp"
#include "core/path/searcher.hpp"

namespace gridlight::path {
namespace {

class PathPacker {
 public:
  explicit PathPacker(MemoryBudget& memory) : offsets_(memory), points_(memory) {}

  [[nodiscard]] bool start(size_t count) { return offsets_.reserve(count + 1) && offsets_.push(0); }

  [[nodiscard]] bool add(std::span<const Point> path) {
    if (!points_.make_room(2 * path.size())) return false;
    if (!path.empty()) std::memcpy(points_.end(), path.data(), path.size_bytes());
    points_.truncate(points_.size() + 2 * path.size());
    offsets_.push_in_room(static_cast<int32_t>(points_.size()));
    return true;
  }

  PackedPaths take() { return {Array(std::move(offsets_)), Array(std::move(points_))}; }

 private:
  Buffer<int32_t> offsets_;
  Buffer<int32_t> points_;
};

Expected<void> check_ends(const Map& map, std::span<const Point> ends) {
  if (ends.size() % 2 != 0) return bad_input({}, "a start without a goal in the queries", "pairs of cells");
  for (size_t i = 0; i < ends.size(); ++i) {
    if (map.extent.contains(ends[i])) continue;
    return check_inside(map, ends[i], concat({"in query ", i / 2, i % 2 == 0 ? " the start" : " the goal"}));
  }
  return {};
}

// False if the memory budget does not allow it.
Task<bool> try_all(Context& context, PreparedMap& map, const Plan& plan, std::span<const Point> ends,
                   const PathQuery& query, bool costs_only, BatchResult& result) {
  const size_t count = ends.size() / 2;
  Buffer<double> costs(context.memory);
  Buffer<double> lengths(context.memory);
  Buffer<int32_t> expanded(context.memory);
  Buffer<uint8_t> nearest(context.memory);
  PathPacker paths(context.memory);
  PathPacker smoothed(context.memory);
  Searcher searcher(context, map, plan, query, result.stats);
  if (!costs.resize(count) || !expanded.resize(count) || !paths.start(count)) co_return false;
  if (query.nearest && !nearest.resize(count)) co_return false;
  if (query.smooth && !(lengths.resize(count) && smoothed.start(count))) co_return false;
  if (!co_await searcher.prepare()) co_return false;

  PathSolution solution;
  int64_t total = 0;
  bool reaches_all = true;
  for (size_t i = result.queries = 0; i < count; ++i) {
    const Verdict verdict = co_await searcher.answer(ends[2 * i], ends.subspan(2 * i + 1, 1), solution);
    const bool found = verdict <= Verdict::Nearest;
    const auto kept = [&](const Route* route) { return found && !costs_only ? route->path : std::span<const Point>(); };
    expanded[i] = static_cast<int32_t>(std::min<int64_t>(result.stats.expanded, INT32_MAX));
    result.stats.expanded = total += expanded[i];
    if (verdict == Verdict::OutOfMemory || !paths.add(kept(&solution))) co_return false;
    if (query.smooth && !smoothed.add(kept(found ? &*solution.smoothed : nullptr))) co_return false;
    costs[i] = found ? searcher.cost : INFINITY;
    if (query.smooth) lengths[i] = found ? solution.smoothed->length : INFINITY;
    if (query.nearest) nearest[i] = verdict == Verdict::Nearest ? 1 : 0;
    reaches_all &= verdict != Verdict::Nearest;
    ++result.queries;
    if (context.spend(8 + expanded[i] % kStretch)) co_await context.pause();
  }
  result.costs = Array(std::move(costs));
  result.expanded = Array(std::move(expanded));
  result.nearest = Array(std::move(nearest));
  result.paths = paths.take();
  result.smoothed = smoothed.take();
  result.smoothed_lengths = Array(std::move(lengths));
  result.end_solved(0, searcher.is_exact() && reaches_all);
  co_return true;
}

}  // namespace

Task<Expected<void>> PreparedMap::find_all(Context& context, std::span<const Point> ends, const PathQuery& query,
                                           bool costs_only, BatchResult& result) {
  if (auto valid = check_ends(map, ends); !valid) co_return valid;
  auto derived = with_terrain_costs(query.rules);
  if (!derived) co_return failure(derived);
  for (Attempts attempts(context, *this);;) {
    auto plan = make_plan(**derived, query, {.low_memory = attempts.low_memory});
    if (!plan) co_return failure(plan);
    result.algorithm = &plan->algorithm->info;
    if (!co_await try_all(context, **derived, *plan, ends, query, costs_only, result)) {
      if (attempts.retry()) continue;
      result.end_out_of_memory();
    }
    co_return Expected<void>();
  }
}

}  // namespace gridlight::path
