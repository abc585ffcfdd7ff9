#include "core/path/fog/known_map.hpp"

#include "core/map/adjacency.hpp"

namespace gridlight::path {

KnownMap::KnownMap(const Map& truth, const Map& scenery, const Plan& plan, MemoryBudget& memory)
    : new_cells(memory),
      truth_(truth),
      plan_(plan),
      view_(scenery, plan.steps),
      cells_{.extent = truth.extent,
             .walls = std::string(truth.walls.size(), 0),
             .portals = truth.portals,
             .hex = truth.hex,
             .has_diagonals = truth.has_diagonals},
      prepared_(cells_, memory, &cells_),
      is_seen_(memory),
      in_view_(memory) {}

bool KnownMap::look(Point from, double sight) {
  new_cells.clear();
  in_view_.clear();
  surprises = 0;
  if (is_seen_.empty() && !is_seen_.assign_zeros(truth_.walls.size())) return false;
  if (!view_.list(from, sight, in_view_) || !add_unit(from, true)) return false;
  for (const Portal& portal : plan_.portals) {
    if (portal.from == from && !add_unit(portal.to, false)) return false;
  }
  work = static_cast<int64_t>(in_view_.size() + plan_.portals.size());
  return std::ranges::all_of(in_view_, [&](Point cell) { return learn(cell); });
}

bool KnownMap::add_unit(Point corner, bool with_neighbours) {
  const Adjacency adjacency(truth_.extent, plan_.steps.hex, plan_.steps.wrap);
  const Extent unit{plan_.steps.unit_size, plan_.steps.unit_size};
  const int stride = plan_.has(kNoDiagonals) && !plan_.has(kHex) ? 2 : 1;
  for (int32_t part = 0; part < unit.area(); ++part) {
    const Point place = corner + unit.point(part);
    const Point cell = truth_.wrapped(place);
    if (!is_on_map(plan_.steps.wrap, place, cell)) continue;
    if (!in_view_.push(cell)) return false;
    for (int way = 0; with_neighbours && way < 8; way += stride) {
      const auto neighbour = adjacency.neighbour(cell, Direction(way));
      if (neighbour && !in_view_.push(*neighbour)) return false;
    }
  }
  return true;
}

// A cell shows its cost, its arrow and its four sides.
bool KnownMap::learn(Point cell) {
  const int32_t index = truth_.extent.index(cell);
  if (std::exchange(is_seen_[index], 1) != 0) return true;
  if (!new_cells.push(index)) return false;
  const bool is_wall = !truth_.is_open(cell);
  CellEdit edit{.wall = is_wall, .cost = is_wall ? 1 : truth_.cost(index)};
  bool differs = is_wall || edit.cost != 1;
  if (!is_wall && truth_.arrow(cell)) {
    edit.arrow.emplace(truth_.arrow(cell));
    differs = true;
  }
  for (const Direction side : kStraightDirections) {
    if (truth_.exits.empty() || truth_.edge(cell, side) == cells_.edge(cell, side)) continue;
    edit.edges[side / 2] = truth_.edge(cell, side);
    differs = true;
  }
  surprises += differs ? 1 : 0;
  return !differs || prepared_.set_cell(cell, edit).has_value();
}

}  // namespace gridlight::path
