// The commands that open a map, and read and change its cells.
#include "core/map/commands/grid_source.hpp"
#include "core/map/grid_map.hpp"
#include "core/path/codingame/supplied_table.hpp"
#include "core/path/commands/commands.hpp"

namespace gridlight::path {
namespace {

// A cell that is given as a wall or open, or with a cost, or with nothing at all, is reset; a door keeps its
// cost.
Expected<CellEdit> edit_of(const Options& options) {
  const auto has = [&](const OptionSpec& spec) { return options.has(spec.name); };
  CellEdit edit;
  bool is_partial = has(kOneWayOption) || has(kTerrainOption);
  if (has(kTerrainOption)) edit.terrain = options.integer(kTerrainOption);
  if (has(kOneWayOption)) {
    const int side = options.choice<int>(kOneWayOption);
    edit.arrow.emplace(side < 4 ? std::optional(kStraightDirections[side]) : std::nullopt);
  }
  for (size_t side = 0; side < kEdgeOptions.size(); ++side) {
    if (!has(kEdgeOptions[side])) continue;
    edit.edges[side] = options.choice<Edge>(kEdgeOptions[side]);
    is_partial = true;
  }
  if (has(kClosedOption)) {
    if (has(kWallOption)) return refuse("a cell is given as a wall or as closed, not as both");
    edit.wall = options.flag(kClosedOption);
    if (has(kCostOption)) edit.cost = options.number(kCostOption);
  } else if (has(kWallOption) || has(kCostOption) || !is_partial) {
    edit.wall = options.flag(kWallOption);
    edit.cost = *edit.wall ? 1 : options.number(kCostOption);
  }
  return edit;
}

}  // namespace

Task<Reply> open(Request& request, PreparedMap& map) {
  if (auto endpoints = endpoints_of(request.options, map.map); !endpoints) co_return failure(endpoints);
  auto query = query_of(request.options, algorithm_of(request.algorithm), map.map);
  if (!query) co_return failure(query);
  prefer_supplied_table(map, *query);
  map.serves_many = true;
  query->sight.reset();
  auto derived = map.with_terrain_costs(query->rules);
  if (!derived) co_return failure(derived);
  auto plan = make_plan(**derived, *query, {});
  if (!plan) co_return failure(plan);
  co_return Value::record()
      .set("width", map.map.extent.width)
      .set("height", map.map.extent.height)
      .set("algorithm", Value::word(plan->algorithm->info.name));
}

Value describe_cell(const Map& map, Point cell) {
  constexpr Key kSides[]{"north", "east", "south", "west"};
  constexpr std::string_view kEdges[]{"open", "in", "out", "wall"};
  Value state = Value::record().set("wall", !map.is_open(cell)).set("cost", map.cost(map.extent.index(cell)));
  if (!map.terrain.empty()) state.set("terrain", map.terrain_of(map.extent.index(cell)));
  if (const auto arrow = map.arrow(cell)) state.set("oneWay", Value::word(kSideNames[*arrow / 2]));
  for (const Direction side : kStraightDirections) {
    const Edge edge = map.edge(cell, side);
    if (edge != Edge::Open) state.set(kSides[side / 2], Value::word(kEdges[static_cast<int>(edge)]));
  }
  return state;
}

Task<Reply> get_cell(Request& request, PreparedMap& map) {
  const auto cell = request.options.point(kCellOption);
  if (!cell) co_return bad_input({}, "no cell", "the cell to look at");
  if (auto inside = check_inside(map.map, *cell, "the cell"); !inside) co_return failure(inside);
  co_return Value::record().set("cell", describe_cell(map.map, *cell));
}

Task<Reply> set_cell(Request& request, PreparedMap& map) {
  const auto cell = request.options.point(kCellOption);
  if (!cell) co_return bad_input({}, "no cell", "the cell to change");
  auto edit = edit_of(request.options);
  if (!edit) co_return failure(edit);
  if (auto done = map.set_cell(*cell, *edit); !done) co_return failure(done);
  co_return Value::record();
}

Task<Reply> set_area(Request& request, PreparedMap& map) {
  const auto cells = take_attachment<uint8_t>(request.puzzle, "areaCells");
  const auto costs = take_attachment<double>(request.puzzle, "areaCosts");
  const auto terrain = take_attachment<uint8_t>(request.puzzle, "areaTerrain");
  const auto corner = request.options.point(kCellOption);
  const auto size = request.options.point(kSizeOption);
  if (!corner || !size) co_return bad_input({}, "no area", "its top left cell and its size");
  if (auto done = map.set_area(*corner, {size->x, size->y}, cells, costs, terrain); !done) co_return failure(done);
  co_return Value::record();
}

}  // namespace gridlight::path
