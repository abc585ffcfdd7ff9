#include "core/regions/repair.hpp"

#include "core/regions/checks.hpp"
#include "core/regions/solvers/connect.hpp"

namespace gridlight::regions {

Task<Expected<void>> repair(Context& context, const Map& map, const RepairQuery& query, RepairResult& result) {
  const Hex hex = query.hex.value_or(map.hex);
  if (auto checked = check_neighbours(query.neighbours, hex); !checked) co_return checked;
  Regions regions(context.memory);
  Changes changes(context.memory);
  bool fits = co_await find_regions(context, map, {.neighbours = query.neighbours, .hex = hex}, regions);
  if (fits) {
    if (regions.count() == 0) co_return refuse("the map has no open cell, so there is nothing to connect");
    result.map = map;
    result.map.hex = hex;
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
