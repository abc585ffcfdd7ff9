#include "core/regions/algorithms.hpp"
#include "core/regions/solvers/cell_scan.hpp"

namespace gridlight::regions {
namespace {

Task<bool> start(Context& context, const Map& map, RegionQuery query, Regions& regions, Stats& stats) {
  return scan_cells(context, map, query, /*naive=*/false, regions, stats);
}

}  // namespace

constinit const Algorithm kUnionFind{
    {.name = "union-find",
     .help = "Joins each cell to its neighbours, with union by rank and path compression",
     .label = "Union-find",
     .steps = "ranked-forest",
     .solution = "regions"},
    start};

}  // namespace gridlight::regions
