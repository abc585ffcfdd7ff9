#include "core/map/map_source.hpp"

#include <algorithm>
#include <cstring>

#include "core/map/counted_text.hpp"
#include "core/map/map_options.hpp"
#include "core/map/map_text.hpp"
#include "core/map/solvers/cell_rows.hpp"

namespace gridlight {
namespace {

Expected<Map> read_grid(Puzzle& puzzle, const Options& options) {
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
  if (options.text(kWallValueOption) == "0") mark_walls(map.walls, {"\0", 1});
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

Expected<Map> read_text(Puzzle& puzzle, const Options& options) {
  const Document& document = puzzle.document();
  if (is_declared_map(document, options) || !has_counted_header(document))
    return read_map(document, options, puzzle.notes);
  auto counted = read_counted_map(document, puzzle.notes);
  if (!counted) return failure(counted);
  return std::move(counted->map);
}

}  // namespace

Expected<Map*> map_of(Run& run) {
  Puzzle& puzzle = run.puzzle;
  if (Map* kept = puzzle.kept<Map>()) return kept;
  const bool is_grid = puzzle.attachment("extent").size() == sizeof(Extent);
  auto map = is_grid ? read_grid(puzzle, run.options) : read_text(puzzle, run.options);
  if (!map) return failure(map);
  return &puzzle.keep<Map>(std::move(*map));
}

Value describe_reading(const Map& map) {
  Value settings = Value::list();
  for (const std::string_view name : split(map.settings)) settings.push(name);
  return Value::record().set("text", write_map(map)).set("settings", std::move(settings));
}

}  // namespace gridlight
