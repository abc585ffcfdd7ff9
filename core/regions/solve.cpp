#include "core/regions/solve.hpp"

#include "core/regions/checks.hpp"
#include "core/text/rows.hpp"

namespace gridlight::regions {
namespace {

Task<bool> measure_bounds(Context& context, Extent extent, const Regions& regions, int32_t count,
                          Buffer<int32_t>& bounds) {
  if (!bounds.resize(uint64_t{4} * count)) co_return false;
  int32_t labels_seen = 0;
  for (int32_t y = 0; y < extent.height; ++y) {
    const int32_t* const labels = regions.labels.data() + y * extent.width;
    for (int32_t begin = 0, end = 0; begin < extent.width; begin = end) {
      while (end < extent.width && labels[end] == labels[begin]) ++end;
      if (labels[begin] == kNoRegion) continue;
      int32_t* const box = bounds.data() + 4 * labels[begin];
      if (labels[begin] == labels_seen) {
        ++labels_seen;
        box[0] = box[2] = begin;
        box[1] = y;
      }
      box[0] = std::min(box[0], begin);
      box[2] = std::max(box[2], end - 1);
      box[3] = y;
    }
    if (context.spend(extent.width / 8 + 1)) co_await context.pause();
  }
  co_return true;
}

Expected<void> check(const Query& query, Extent extent) {
  if (query.joined.size() == 1) return bad_input({}, "one cell for the option joined", "two cells or more");
  for (const Point cell : query.joined) {
    if (extent.contains(cell)) continue;
    return bad_input({}, concat({"the cell ", cell.x, ",", cell.y, " in the option joined"}), any_cell_of(extent));
  }
  return {};
}

bool in_one_region(const std::vector<Point>& cells, Extent extent, const Regions& regions) {
  const auto label_of = [&](Point cell) { return regions.labels[extent.index(cell)]; };
  const int32_t first = label_of(cells.front());
  return first != kNoRegion && std::ranges::all_of(cells, [&](Point cell) { return label_of(cell) == first; });
}

Expected<void> end_out_of_memory(Result& result, const Regions& regions) {
  result.solution = {};
  result.stats = {.expanded = regions.expanded};
  result.end_out_of_memory();
  return {};
}

}  // namespace

Task<Expected<void>> solve(Context& context, const Map& map, const Query& query, Result& result) {
  if (auto checked = check(query, map.extent); !checked) co_return checked;
  auto region_query = region_query_of(map, query);
  if (!region_query) co_return failure(region_query);
  const Algorithm& algorithm = query.algorithm != nullptr ? *query.algorithm : kRuns;
  result.algorithm = &algorithm.info;
  region_query->labels = query.labels || query.bounds || !query.joined.empty();
  region_query->shown = true;
  Regions regions(context.memory);
  if (!co_await algorithm.start(context, map, *region_query, regions, result.stats))
    co_return end_out_of_memory(result, regions);
  const int32_t count = regions.count();
  context.record({.type = kFound, .cost = static_cast<float>(result.stats.hops.value_or(0)), .detail = count});

  Solution& solution = result.solution;
  solution.connected = count == 1;
  solution.sizes = Array(std::move(regions.sizes));
  if (query.bounds) {
    Buffer<int32_t> bounds(context.memory);
    if (!co_await measure_bounds(context, map.extent, regions, count, bounds))
      co_return end_out_of_memory(result, regions);
    solution.bounds = Array(std::move(bounds));
  }
  if (!query.joined.empty()) solution.joined = in_one_region(query.joined, map.extent, regions);
  if (query.labels) solution.labels = Array(std::move(regions.labels));
  result.end_solved(count);
  co_return {};
}

}  // namespace gridlight::regions
