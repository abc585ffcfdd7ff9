#include "core/path/terrain_map.hpp"

#include "core/map/grid_map.hpp"

namespace gridlight::path {

TerrainMap::TerrainMap(MapTables& owner, const std::vector<double>& costs)
    : Table(owner), costs_(costs), cells_(derive()), prepared_(cells_, owner.memory(), &cells_) {
  is_built = is_current = is_input = true;
  prepared_.base = &owner;
}

// By their bits, since some may be NaN.
bool TerrainMap::serves(const std::vector<double>& costs) const {
  return costs.size() == costs_.size() && std::memcmp(costs.data(), costs_.data(), costs.size() * sizeof(double)) == 0;
}

double TerrainMap::cost_at(int32_t cell) const {
  const size_t type = map_.terrain_of(cell);
  if (map_.walls[cell] != 0) return 0;
  if (type >= costs_.size() || std::isnan(costs_[type])) return map_.cost(cell);
  return is_cost(costs_[type]) ? costs_[type] : 0;
}

Map TerrainMap::derive() const {
  Map cells{.extent = map_.extent,
            .walls = map_.walls,
            .exits = map_.exits,
            .portals = map_.portals,
            .hex = map_.hex,
            .has_diagonals = map_.has_diagonals};
  for (int32_t cell = 0; cell < map_.extent.area(); ++cell) {
    const double cost = cost_at(cell);
    cells.walls[cell] = cost == 0 ? 1 : 0;
    if (cost != 0) cells.set_cost(cell, cost);
  }
  return cells;
}

bool TerrainMap::cell_changed(const CellChange& change) {
  const int32_t cell = map_.extent.index(change.at);
  const double cost = cost_at(cell);
  prepared_.change_cell(change.at, cost == 0, cost == 0 ? 1 : cost);
  if (!change.exits_changed || map_.exits.empty()) return true;
  prepared_.count_cell(change.at, -1);
  cells_.exits.resize(map_.exits.size());
  cells_.exits[cell] = map_.exits[cell];
  prepared_.end_change_of_exits(change.at);
  return true;
}

bool TerrainMap::edit_ended() {
  prepared_.tell_tables(nullptr);
  return true;
}

Expected<PreparedMap*> PreparedMap::with_terrain_costs(const Rules& rules, bool is_preparing) {
  const std::vector<double>& costs = rules.terrain_costs;
  if (costs.empty() || base != this) return this;
  if (find_table<TerrainMap>(costs) == nullptr) {
    for (const double cost : costs) {
      if (cost > 0 && cost < INFINITY && !is_cost(cost))
        return bad_input({}, cost_text(cost) + " in terrainCosts", "a cost from 0.01 to 10000");
    }
    if (auto has_room = check_room(); !has_room) return failure(has_room);
  }
  auto& derived = table<TerrainMap>(costs);
  derived.is_chosen |= is_preparing;
  derived.prepared().serves_many = serves_many;
  return &derived.prepared();
}

}  // namespace gridlight::path
