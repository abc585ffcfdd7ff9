#include "core/map/grid_map.hpp"

#include <algorithm>
#include <cmath>

#include "core/map/solvers/cell_rows.hpp"
#include "core/text/rows.hpp"

namespace gridlight {
namespace {

Expected<void> put_cost(Map& map, int32_t cell, double cost) {
  if (!is_cost(cost) && map.walls[cell] == 0) return check_cost(cost, map.extent.point(cell));
  map.set_cost(cell, is_cost(cost) ? cost : 1);
  return {};
}

}  // namespace

Expected<Map> make_map(Extent extent, std::string cells, std::string costs) {
  Map map{.extent = extent, .walls = std::move(cells), .costs = std::move(costs)};
  const auto [width, height] = map.extent;
  if (std::min(width, height) < 1 || std::max(width, height) > kMaxMapSide) {
    return bad_input({}, concat({"a grid of ", width, " by ", height}),
                     concat({"sides from 1 to ", kMaxMapSide, ", the limit"}));
  }
  if (auto counted = check_count(map.walls.size(), " cells", extent); !counted) return failure(counted);
  if (map.costs.empty()) return map;
  if (auto counted = check_count(map.costs.size(), " costs", extent); !counted) return failure(counted);
  for (int32_t cell = 0; cell < extent.area(); ++cell) {
    const auto cost = static_cast<uint8_t>(map.costs[cell]);
    if (cost >= 1 && cost <= 9) continue;
    if (auto put = put_cost(map, cell, cost); !put) return failure(put);
  }
  if (find_other(map.costs, 0, 1, 1) == map.costs.size()) map.costs.clear();
  return map;
}

Expected<void> set_costs(Map& map, std::span<const double> costs) {
  Expected<void> put = check_count(costs.size(), " costs", map.extent);
  for (int32_t cell = 0; put && cell < map.extent.area(); ++cell) put = put_cost(map, cell, costs[cell]);
  return put;
}

Expected<void> check_inside(const Map& map, Point cell, std::string_view role) {
  if (map.extent.contains(cell)) return {};
  return bad_input({}, concat({role, " ", cell.x, ",", cell.y, " outside the map"}), any_cell_of(map.extent));
}

Expected<void> check_cost(double cost, Point cell) {
  if (is_cost(cost)) return {};
  return bad_input({}, concat({"the cost ", cost_text(cost), " at ", cell.x, ",", cell.y}),
                   "a cost from 0.01 to 10000");
}

Expected<void> check_count(size_t count, const char* of_what, Extent extent) {
  if (count == extent.area()) return {};
  return bad_input({}, concat({count, of_what}), concat({extent.area(), ": the width times the height"}));
}

Expected<void> check_hex_wrap(Extent extent, Hex hex, Wrap wrap) {
  const bool rows = shifts_rows(hex);
  const bool is_odd = rows ? wraps_y(wrap) && extent.height % 2 != 0 : wraps_x(wrap) && extent.width % 2 != 0;
  if (hex == Hex::None || !is_odd) return {};
  return refuse(concat({"the option hex cannot be combined with this wrap: it takes an even number of ",
                        rows ? "rows" : "columns", " for the edges to meet"}));
}

Expected<void> check_portals(const Map& map, std::span<const Portal> portals) {
  for (const auto& [from, to, cost] : portals) {
    if (auto inside = check_inside(map, from, "a portal from"); !inside) return inside;
    if (auto inside = check_inside(map, to, "a portal to"); !inside) return inside;
    if (cost >= 0 && cost <= kMostCost) continue;
    return bad_input({}, "a portal that costs " + cost_text(cost), "a cost from 0 to 10000");
  }
  return {};
}

std::string cost_text(double cost) {
  if (std::isnan(cost)) return "NaN";
  if (cost < 0) return "-" + cost_text(-cost);
  if (cost > 1e12) return "beyond 1e12";
  constexpr int64_t kMillion = 1'000'000;
  const auto millionths = static_cast<int64_t>(std::round(cost * kMillion));
  std::string text = concat({millionths / kMillion, '.'}) + concat({kMillion + millionths % kMillion}).substr(1);
  while (text.back() == '0') text.pop_back();
  if (text.back() == '.') text.pop_back();
  return text;
}

}  // namespace gridlight
