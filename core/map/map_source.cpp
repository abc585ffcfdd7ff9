#include "core/map/map_source.hpp"

#include <algorithm>
#include <cstring>

#include "core/map/map_text.hpp"

namespace gridlight {
namespace {

Expected<Map> read_grid(Puzzle& puzzle) {
  Map map{.walls = std::move(puzzle.attachment("cells")), .costs = std::move(puzzle.attachment("costs"))};
  std::memcpy(static_cast<void*>(&map.extent), puzzle.attachment("extent").data(), sizeof map.extent);
  const auto [width, height] = map.extent;
  if (std::min(width, height) < 1 || std::max(width, height) > kMaxMapSide) {
    return misfit({}, concat({"a grid of ", width, " by ", height}),
                  concat({"sides from 1 to ", kMaxMapSide, ", the limit"}));
  }
  const auto wrong_size = [&](const std::string& bytes, const char* name) {
    return misfit({}, concat({bytes.size(), name}), concat({map.extent.area(), ": the width times the height"}));
  };
  if (map.walls.size() != map.extent.area()) return wrong_size(map.walls, " cells");
  if (map.costs.empty()) return map;
  if (map.costs.size() != map.extent.area()) return wrong_size(map.costs, " costs");
  for (int32_t cell = 0; cell < map.extent.area(); ++cell) {
    if (map.walls[cell] != 0) map.costs[cell] = 1;
    if (const auto cost = static_cast<uint8_t>(map.costs[cell]); cost < 1 || cost > 9) {
      const Point at = map.extent.point(cell);
      return misfit({}, concat({"the cost ", int{cost}, " at ", at.x, ",", at.y}), "a cost from 1 to 9");
    }
  }
  if (map.costs.find_first_not_of('\1') == std::string::npos) map.costs.clear();
  return map;
}

}  // namespace

Expected<Map*> map_of(Run& run) {
  Puzzle& puzzle = run.puzzle;
  if (Map* kept = puzzle.kept<Map>()) return kept;
  const bool is_grid = puzzle.attachment("extent").size() == sizeof(Extent);
  auto map = is_grid ? read_grid(puzzle) : read_map(puzzle.document(), puzzle.notes);
  if (!map) return failure(map);
  return &puzzle.keep<Map>(std::move(*map));
}

}  // namespace gridlight
