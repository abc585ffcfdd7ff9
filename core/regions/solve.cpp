#include "core/regions/solve.hpp"

#include "core/engine/reply.hpp"
#include "core/map/commands/map_source.hpp"
#include "core/regions/commands.hpp"
#include "core/regions/labelling.hpp"
#include "core/text/rows.hpp"

namespace gridlight::regions {
namespace {

// In the order of kAlgorithms.
enum AlgorithmIndex : uint8_t { kNaive, kUnionFind, kFloodFill, kRuns };

Task<bool> measure_bounds(Run& run, Extent extent, const Regions& regions, int32_t count, Buffer<int32_t>& bounds) {
  if (!bounds.resize(uint64_t{4} * count)) co_return false;
  int32_t met = 0;
  for (int32_t y = 0; y < extent.height; ++y) {
    const int32_t* const labels = regions.labels.data() + y * extent.width;
    for (int32_t begin = 0, end = 0; begin < extent.width; begin = end) {
      while (end < extent.width && labels[end] == labels[begin]) ++end;
      if (labels[begin] == kNoRegion) continue;
      int32_t* const box = bounds.data() + 4 * labels[begin];
      if (labels[begin] == met) {
        ++met;
        box[0] = box[2] = begin;
        box[1] = y;
      }
      box[0] = std::min(box[0], begin);
      box[2] = std::max(box[2], end - 1);
      box[3] = y;
    }
    if (run.spend(extent.width / 8 + 1)) co_await run.pause(stats_of(regions));
  }
  co_return true;
}

Expected<std::vector<Point>> cells_to_compare(const Options& options, Extent extent) {
  std::vector<Point> cells = options.points(kJoined);
  if (options.has(kJoined.name) && cells.size() < 2) {
    return bad_input({}, in_quotes(options.text(kJoined)) + " for the option joined",
                     "two cells or more, such as 3,4 5,6");
  }
  for (const Point cell : cells) {
    if (extent.contains(cell)) continue;
    return bad_input({}, concat({"the cell ", cell.x, ",", cell.y, " in the option joined"}), any_cell_of(extent));
  }
  return cells;
}

}  // namespace

Task<Reply> solve(Run& run) {
  auto source = map_of(run);
  if (!source) co_return failure(source);
  const Map& map = **source;
  auto compared = cells_to_compare(run.options, map.extent);
  if (!compared) co_return failure(compared);
  const int algorithm = *(run.algorithm = run.algorithm.value_or(kRuns));
  const int neighbours = neighbours_of(run);
  const bool needs_labels = run.options.flag(kLabels) || run.options.flag(kBounds) || !compared->empty();

  Regions regions(run.memory);
  Forest forest{.naive = algorithm == kNaive};
  Task<bool> search = algorithm == kRuns        ? find_regions(run, map, {neighbours, needs_labels, true}, regions)
                      : algorithm == kFloodFill ? flood_fill(run, map, neighbours, regions)
                                                : union_find(run, map, neighbours, regions, forest);
  if (!co_await search) co_return out_of_memory(stats_of(regions));
  search = {};
  run.record({.type = kFound, .cost = static_cast<float>(forest.hops), .detail = regions.count()});

  const int32_t count = regions.count();
  Value solution = Value::record().set("connected", count == 1).set("sizes", Value::numbers(std::move(regions.sizes)));
  if (run.options.flag(kBounds)) {
    Buffer<int32_t> bounds(run.memory);
    if (!co_await measure_bounds(run, map.extent, regions, count, bounds)) co_return out_of_memory(stats_of(regions));
    solution.set("bounds", Value::int32s(std::move(bounds)));
  }
  if (!compared->empty()) {
    const auto label_of = [&](Point cell) { return regions.labels[map.extent.index(cell)]; };
    const int32_t first = label_of(compared->front());
    solution.set("joined", first != kNoRegion &&
                               std::ranges::all_of(*compared, [&](Point cell) { return label_of(cell) == first; }));
  }
  if (run.options.flag(kLabels)) solution.set("labels", Value::int32s(std::move(regions.labels)));
  co_return solved(count, std::move(solution),
                   algorithm <= kUnionFind ? stats_of(regions, forest).set("depth", forest.depth) : stats_of(regions));
}

}  // namespace gridlight::regions
