#include "core/regions/repair.hpp"

#include "core/regions/checks.hpp"
#include "core/regions/solvers/connect.hpp"

namespace gridlight::regions {

Task<Expected<void>> repair(Context& context, const Map& map, const RepairQuery& query, RepairResult& result) {
  auto region_query = region_query_of(map, query);
  if (!region_query) co_return failure(region_query);
  Regions regions(context.memory);
  Changes changes(context.memory);
  bool fits = co_await find_regions(context, map, *region_query, regions);
  if (fits) {
    if (regions.count() == 0) co_return refuse("the map has no floor cell, so there is nothing to connect");
    result.map = map;
    result.map.hex = region_query->hex;
    if (query.portals) result.map.portals = *query.portals;
    fits = co_await connect(context, query.method, regions, result.map, changes);
  }
  if (!fits) {
    result.end_out_of_memory();
    co_return {};
  }
  result.changed = Array(std::move(changes.cells));
  result.tunnels = Array(std::move(changes.tunnels));
  result.end_solved(regions.count());
  co_return {};
}

}  // namespace gridlight::regions
