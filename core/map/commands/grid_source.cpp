#include "core/map/commands/grid_source.hpp"

#include "core/map/commands/map_options.hpp"
#include "core/map/grid_map.hpp"
#include "core/map/solvers/cell_rows.hpp"

namespace gridlight {

bool has_grid(Puzzle& puzzle) { return puzzle.attachment("extent").size() == sizeof(Extent); }

Expected<Map> read_grid(Puzzle& puzzle, const Options& options) {
  if (!has_grid(puzzle)) return bad_input({}, "no grid", "a width, a height and cells");
  Extent extent;
  std::memcpy(static_cast<void*>(&extent), puzzle.attachment("extent").data(), sizeof extent);
  std::string& cells = puzzle.attachment("cells");
  if (wall_rule_of(options).value == 0) mark_walls(cells, {"\0", 1});
  auto map = make_map(extent, std::move(cells), std::move(puzzle.attachment("costs")));
  if (!map) return map;
  if (auto laid = take_overlays(puzzle, *map); !laid) return failure(laid);
  return map;
}

Expected<void> take_overlays(Puzzle& puzzle, Map& map) {
  if (std::string& exits = puzzle.attachment("exits"); exits.size() == map.walls.size()) {
    for (size_t cell = 0; cell < exits.size(); ++cell) {
      exits[cell] = static_cast<char>((exits[cell] & Map::kShutSides) | (map.exits.empty() ? 0 : map.exits[cell]));
    }
    map.exits = std::exchange(exits, {});
  }
  if (std::string& terrain = puzzle.attachment("terrain"); !terrain.empty()) {
    if (auto counted = check_count(terrain.size(), " types of terrain", map.extent); !counted) return counted;
    map.terrain.swap(terrain);
  }
  const auto costs = take_attachment<double>(puzzle, "realCosts");
  return costs.empty() ? Expected<void>() : set_costs(map, costs);
}

}  // namespace gridlight
