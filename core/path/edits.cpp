// Changing a prepared map.
#include "core/map/grid_map.hpp"
#include "core/path/prepared_map.hpp"

namespace gridlight::path {

// For the arrays of a map's cells.
Expected<void> PreparedMap::check_room() const {
  constexpr uint64_t kBytesACell = 3 + sizeof(uint32_t);
  if (machine_has_room(kBytesACell * map.extent.area())) return {};
  return refuse("there is no memory left for this change; dispose of maps that are no longer needed");
}

Expected<void> PreparedMap::check_editable(bool adds_arrays, bool has_terrain) const {
  if (editable_ == nullptr) return refuse("this map was prepared for reading only");
  if (has_terrain && map.terrain.empty()) return refuse("this map has no terrain to change; open it with terrain");
  return adds_arrays ? check_room() : Expected<void>();
}

bool PreparedMap::needs_array_for(double cost) const {
  return cost != 1 && (map.costs.empty() || (map.real_costs.empty() && !is_digit_cost(cost)));
}

void PreparedMap::change_cell(Point at, bool wall, double cost, const uint8_t* terrain) {
  const Cell cell = geometry.cell(at);
  const bool was_open = map.walls[cell] == 0;
  const CellChange change{at, was_open, map.cost(cell), was_open == wall};
  const bool is_retyped = terrain != nullptr && *terrain != map.terrain_of(cell);
  if (!change.toggled && cost == change.old_cost && !is_retyped) return;
  if (is_retyped) editable_->terrain[cell] = static_cast<char>(*terrain);
  count_cell(at, -1);
  editable_->walls[cell] = wall ? 1 : 0;
  editable_->set_cost(cell, cost);
  count_cell(at, 1);
  tell_tables(&change);
}

// An edge belongs to the cells on both sides of it.
void PreparedMap::change_exits(Point at, const CellEdit& edit) {
  std::vector<Point> cells{at};
  for (const Direction side : kStraightDirections) {
    const Point beyond = map.wrapped(at + step_of(side));
    if (edit.edges[side / 2] && std::ranges::find(cells, beyond) == cells.end()) cells.push_back(beyond);
  }
  for (const Point cell : cells) count_cell(cell, -1);
  if (edit.arrow) editable_->set_arrow(at, *edit.arrow);
  for (const Direction side : kStraightDirections) {
    if (const auto edge = edit.edges[side / 2]) editable_->set_edge(at, side, *edge);
  }
  for (const Point cell : cells) end_change_of_exits(cell);
}

void PreparedMap::end_change_of_exits(Point at) {
  count_cell(at, 1);
  const CellChange change{at, map.is_open(at), map.cost(geometry.cell(at)), false, true};
  tell_tables(&change);
}

Expected<void> PreparedMap::set_cell(Point at, const CellEdit& edit) {
  if (auto inside = check_inside(map, at, "the cell"); !inside) return inside;
  const double cost = edit.cost.value_or(map.cost(geometry.cell(at)));
  if (auto valid = check_cost(cost, at); !valid) return valid;
  if (edit.arrow && *edit.arrow && is_diagonal(**edit.arrow)) {
    return bad_input({}, "a diagonal arrow", "north, east, south or west");
  }
  const bool has_exits = edit.arrow || edit.edges[0] || edit.edges[1] || edit.edges[2] || edit.edges[3];
  const bool adds_arrays = needs_array_for(cost) || (has_exits && map.exits.empty());
  if (auto can = check_editable(adds_arrays, edit.terrain.has_value()); !can) return can;
  change_cell(at, edit.wall.value_or(!map.is_open(at)), cost, edit.terrain ? &*edit.terrain : nullptr);
  if (has_exits) change_exits(at, edit);
  tell_tables(nullptr);
  return {};
}

Expected<void> PreparedMap::set_area(Point corner, Extent size, std::span<const uint8_t> cells,
                                     std::span<const double> costs, std::span<const uint8_t> terrain) {
  if (auto inside = check_inside(map, corner, "the area's corner"); !inside) return inside;
  const Extent most{map.extent.width - corner.x, map.extent.height - corner.y};
  if (size.width < 0 || size.height < 0 || size.width > most.width || size.height > most.height) {
    return bad_input({}, concat({"an area of ", size.width, " by ", size.height}),
                     concat({"at most ", most.width, " by ", most.height, ", to lie within the map"}));
  }
  const std::pair<size_t, const char*> lists[]{
      {cells.size(), " cells"}, {costs.size(), " costs"}, {terrain.size(), " types of terrain"}};
  const bool has_any = cells.size() + costs.size() + terrain.size() > 0;
  for (const auto& [count, name] : lists) {
    if (count == 0 && has_any) continue;
    if (auto counted = check_count(count, name, size); !counted) return counted;
  }
  const auto is_wall = [&](int32_t i) { return cells.empty() ? !map.is_open(corner + size.point(i)) : cells[i] != 0; };
  bool adds_arrays = false;
  for (int32_t i = 0; i < static_cast<int32_t>(costs.size()); ++i) {
    if (!is_cost(costs[i]) && !is_wall(i)) return check_cost(costs[i], corner + size.point(i));
    adds_arrays |= is_cost(costs[i]) && needs_array_for(costs[i]);
  }
  if (auto can = check_editable(adds_arrays, !terrain.empty()); !can) return can;
  for (int32_t i = 0; i < size.area(); ++i) {
    const Point at = corner + size.point(i);
    change_cell(at, is_wall(i), !costs.empty() && is_cost(costs[i]) ? costs[i] : map.cost(geometry.cell(at)),
                terrain.empty() ? nullptr : &terrain[i]);
  }
  tell_tables(nullptr);
  return {};
}

}  // namespace gridlight::path
