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
  const auto costs = take_attachment<double>(puzzle, "realCosts");
  if (!map || costs.empty()) return map;
  if (auto put = set_costs(*map, costs); !put) return failure(put);
  return map;
}

}  // namespace gridlight
