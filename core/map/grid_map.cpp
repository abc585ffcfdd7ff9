#include "core/map/grid_map.hpp"

#include <algorithm>

namespace gridlight {

Expected<Map> make_map(Extent extent, std::string cells, std::string costs) {
  Map map{.extent = extent, .walls = std::move(cells), .costs = std::move(costs)};
  const auto [width, height] = map.extent;
  if (std::min(width, height) < 1 || std::max(width, height) > kMaxMapSide) {
    return bad_input({}, concat({"a grid of ", width, " by ", height}),
                     concat({"sides from 1 to ", kMaxMapSide, ", the limit"}));
  }
  const auto wrong_size = [&](const std::string& bytes, const char* name) {
    return bad_input({}, concat({bytes.size(), name}), concat({map.extent.area(), ": the width times the height"}));
  };
  if (map.walls.size() != map.extent.area()) return wrong_size(map.walls, " cells");
  if (map.costs.empty()) return map;
  if (map.costs.size() != map.extent.area()) return wrong_size(map.costs, " costs");
  for (int32_t cell = 0; cell < map.extent.area(); ++cell) {
    if (map.walls[cell] != 0) map.costs[cell] = 1;
    if (const auto cost = static_cast<uint8_t>(map.costs[cell]); cost < 1 || cost > 9) {
      const Point at = map.extent.point(cell);
      return bad_input({}, concat({"the cost ", int{cost}, " at ", at.x, ",", at.y}), "a cost from 1 to 9");
    }
  }
  if (map.costs.find_first_not_of('\1') == std::string::npos) map.costs.clear();
  return map;
}

}  // namespace gridlight
