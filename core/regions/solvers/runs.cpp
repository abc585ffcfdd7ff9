// The scan itself is find_regions() of core/map, which `path` uses too.
#include "core/regions/algorithms.hpp"

namespace gridlight::regions {
namespace {

constexpr int64_t kStretchWork = 2048;

// The scan runs in a context of its own, so that the stats can be brought up to date before each pause.
Task<bool> start(Context& context, const Map& map, RegionQuery query, Regions& regions, Stats& stats) {
  Context inner(context.memory, context.listener);
  Task<bool> scan = find_regions(inner, map, query, regions);
  inner.start(scan);
  for (;;) {
    const bool ended = inner.advance(kStretchWork);
    stats.expanded = regions.expanded;
    if (ended) co_return scan.result();
    if (context.spend(kStretchWork)) co_await context.pause();
  }
}

}  // namespace

constinit const Algorithm kRuns{{.name = "runs",
                                 .help = "Joins whole runs of floor cells, scanning 16 cells at a time",
                                 .label = "Run-based union-find",
                                 .steps = "run-forest",
                                 .solution = "regions"},
                                start};

}  // namespace gridlight::regions
