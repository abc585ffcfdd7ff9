#include "core/path/queries.hpp"

#include <cmath>

#include "core/engine/reply.hpp"
#include "core/path/endpoints.hpp"
#include "core/path/inquiry.hpp"
#include "core/path/smoothing.hpp"

namespace gridlight::path {
namespace {

std::string reason_for(Verdict verdict, const Endpoints& endpoints) {
  const bool several = endpoints.goals.size() > 1;
  if (verdict == Verdict::StartOnWall) return "The start is on a wall.";
  if (verdict == Verdict::GoalOnWall) return several ? "Every goal is on a wall." : "The goal is on a wall.";
  return several ? "Walls part the start from every goal." : "Walls part the start from the goal.";
}

Value describe_taut(std::span<const Point> corners) {
  double length = 0;
  for (size_t i = 1; i < corners.size(); ++i) {
    const Point gap = corners[i] - corners[i - 1];
    length += std::sqrt(gap.x * gap.x + gap.y * gap.y);
  }
  return Value::record().set("path", Value::points(corners)).set("length", length);
}

Expected<std::vector<Point>> queries_of(Run& run, const Map& map) {
  std::vector<Point> ends = run.options.points(kQueriesOption);
  if (const std::string& packed = run.puzzle.attachment("queries"); ends.empty() && packed.size() >= sizeof(Point)) {
    ends.resize(packed.size() / sizeof(Point));
    std::memcpy(static_cast<void*>(ends.data()), packed.data(), ends.size() * sizeof(Point));
  }
  if (ends.size() % 2 != 0) return bad_input({}, "a start without a goal in the queries", "pairs of cells");
  for (size_t i = 0; i < ends.size(); ++i) {
    if (map.extent.contains(ends[i])) continue;
    auto outside = check_inside(map, ends[i], concat({"in query ", i / 2, i % 2 == 0 ? " the start" : " the goal"}));
    return failure(outside);
  }
  return ends;
}

}  // namespace

Task<Reply> solve(Run& run) {
  auto atlas = atlas_of(run);
  if (!atlas) co_return failure(atlas);
  auto endpoints = both_endpoints_of(run.options, (*atlas)->map);
  if (!endpoints) co_return failure(endpoints);
  auto plan = make_plan(run, **atlas, endpoints->goals.size() > 1);
  if (!plan) co_return failure(plan);

  Inquiry inquiry(run, **atlas, *plan);
  if (!co_await inquiry.prepare()) co_return out_of_memory();
  const Verdict verdict = co_await inquiry.answer(*endpoints->start, endpoints->goals);
  if (verdict == Verdict::OutOfMemory) co_return out_of_memory(inquiry.stats());
  if (verdict > Verdict::Nearest) co_return unsolvable(reason_for(verdict, *endpoints), inquiry.stats());

  Value solution = Value::record().set("path", Value::points(inquiry.path));
  if (run.options.flag(kSmoothOption)) {
    solution.set("smoothed", describe_taut(co_await smoothed(run, (*atlas)->map, inquiry.path)));
  }
  Value result = solved(inquiry.cost, std::move(solution), inquiry.stats(), inquiry.is_exact());
  if (verdict == Verdict::Nearest) {
    const Point end = inquiry.path.back();
    result.set("nearest", true);
    result.set("reason",
               concat({"No goal can be reached; the path ends at the nearest cell, ", end.x, ",", end.y, "."}));
  }
  co_return result;
}

Task<Reply> find_paths(Run& run) {
  auto atlas = atlas_of(run);
  if (!atlas) co_return failure(atlas);
  auto ends = queries_of(run, (*atlas)->map);
  if (!ends) co_return failure(ends);
  auto plan = make_plan(run, **atlas);
  if (!plan) co_return failure(plan);

  const size_t count = ends->size() / 2;
  const bool wants_points = !run.options.flag(kCostsOnlyOption);
  Buffer<double> costs(run.memory);
  Buffer<int32_t> expanded(run.memory);
  Buffer<int32_t> offsets(run.memory);
  Buffer<Point> points(run.memory);
  Inquiry inquiry(run, **atlas, *plan);
  if (!costs.resize(count) || !expanded.resize(count) || !offsets.assign_zeros(count + 1)) co_return out_of_memory();
  if (!co_await inquiry.prepare()) co_return out_of_memory();
  int64_t total = 0;
  const auto stats = [&](size_t done) { return Value::record().set("expanded", total).set("queries", done); };
  for (size_t i = 0; i < count; ++i) {
    const Verdict verdict = co_await inquiry.answer((*ends)[2 * i], std::span(*ends).subspan(2 * i + 1, 1));
    const size_t length = wants_points ? inquiry.path.size() : 0;
    if (verdict == Verdict::OutOfMemory || !points.make_room(length)) co_return out_of_memory(stats(i));
    if (length > 0) std::memcpy(static_cast<void*>(points.end()), inquiry.path.data(), length * sizeof(Point));
    points.truncate(points.size() + length);
    costs[i] = verdict <= Verdict::Nearest ? inquiry.cost : INFINITY;
    offsets[i + 1] = static_cast<int32_t>(2 * points.size());
    total += expanded[i] = static_cast<int32_t>(std::min<int64_t>(inquiry.finder().counts.expanded, INT32_MAX));
    if (run.spend(8 + expanded[i] % kStretch)) co_await run.pause(stats(i + 1));
  }
  co_return Value::record()
      .set("status", Value::word("solved"))
      .set("costs", Value::float64s(std::move(costs)))
      .set("expanded", Value::int32s(std::move(expanded)))
      .set("offsets", Value::int32s(std::move(offsets)))
      .set("points", Value::int32s({reinterpret_cast<const int32_t*>(points.data()), 2 * points.size()}))
      .set("optimal", inquiry.is_exact())
      .set("stats", stats(count));
}

Task<Reply> measure_distances(Run& run) {
  auto atlas = atlas_of(run);
  if (!atlas) co_return failure(atlas);
  const Map& map = (*atlas)->map;
  auto endpoints = endpoints_of(run.options, map);
  if (!endpoints) co_return failure(endpoints);
  if (!endpoints->start) co_return bad_input({}, "no start", "the cell to measure from");
  run.algorithm = static_cast<int>(Method::Dijkstra);
  Inquiry inquiry(run, **atlas, *make_plan(run, **atlas));
  Buffer<double> distances(run.memory);
  if (!distances.assign(map.extent.area(), INFINITY) || !co_await inquiry.prepare()) co_return out_of_memory();
  const Verdict verdict = co_await inquiry.answer(*endpoints->start, {});
  if (verdict == Verdict::OutOfMemory) co_return out_of_memory(inquiry.stats());
  for (int32_t cell = 0; verdict == Verdict::Apart && cell < map.extent.area(); ++cell) {
    if (const auto node = inquiry.finder().node(cell)) distances[cell] = as_length(node->cost);
    if (cell % 1024 == 0 && run.spend(256)) co_await run.pause(inquiry.stats());
  }
  co_return Value::record()
      .set("status", Value::word("solved"))
      .set("distances", Value::float64s(std::move(distances)))
      .set("stats", inquiry.stats());
}

Task<Reply> prepare(Run& run) {
  auto atlas = atlas_of(run);
  if (!atlas) co_return failure(atlas);
  auto plan = make_plan(run, **atlas);
  if (!plan) co_return failure(plan);
  Inquiry inquiry(run, **atlas, *plan);
  if (!co_await inquiry.prepare()) co_return out_of_memory();
  co_return Value::record().set("status", Value::word("solved")).set("stats", Value::record());
}

}  // namespace gridlight::path
