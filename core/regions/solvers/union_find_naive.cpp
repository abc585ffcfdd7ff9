#include "core/regions/algorithms.hpp"
#include "core/regions/solvers/cell_scan.hpp"

namespace gridlight::regions {
namespace {

Task<bool> start(Context& context, const Map& map, RegionQuery query, Regions& regions, Stats& stats) {
  return scan_cells(context, map, query, /*naive=*/true, regions, stats);
}

}  // namespace

constinit const Algorithm kNaiveUnionFind{
    {.name = "union-find-naive",
     .help = "Joins each cell to its neighbours, with no ranks and no path compression",
     .label = "Naive union-find",
     .steps = "naive-forest",
     .solution = "regions"},
    start};

}  // namespace gridlight::regions
