// Line of sight and field of view on a prepared map.
#include "core/map/grid_map.hpp"
#include "core/path/movement/field_of_view.hpp"
#include "core/path/prepared_map.hpp"

namespace gridlight::path {
namespace {

// Terrain hides nothing, so the view is that of the map's own walls.
Expected<StepRules> rules_for_sight(PreparedMap& map, const Rules& rules, std::initializer_list<Point> cells) {
  for (const Point cell : cells) {
    if (auto inside = check_inside(map.map, cell, "the cell"); !inside) return failure(inside);
  }
  auto derived = map.with_terrain_costs(rules);
  if (!derived) return failure(derived);
  auto plan = make_plan(**derived, rules);
  if (!plan) return failure(plan);
  return plan->steps;
}

}  // namespace

Expected<bool> PreparedMap::can_see(Point a, Point b, const Rules& rules) {
  auto steps = rules_for_sight(*this, rules, {a, b});
  if (!steps) return failure(steps);
  return FieldOfView(map, *steps).joins(a, b);
}

// The cells are the caller's, so they do not count towards the map's limit.
Expected<Array<Point>> PreparedMap::visible(Point from, double radius, const Rules& rules) {
  auto steps = rules_for_sight(*this, rules, {from});
  if (!steps) return failure(steps);
  if (!(radius >= 0)) return bad_input({}, cost_text(radius) + " for the radius", "a number from 0 up");
  MemoryBudget own;
  Buffer<Point> cells(own);
  if (!FieldOfView(map, *steps).list(from, radius, cells)) return refuse("too many cells are in view to list");
  return Array(std::move(cells));
}

}  // namespace gridlight::path
