#include "core/map/map.hpp"

#include <cmath>

namespace gridlight {
namespace {

uint32_t packed(double cost) {
  const bool is_fine = cost * 1e6 <= kLastFineCost;
  return static_cast<uint32_t>(std::round(is_fine ? cost * 1e6 : cost * 1e5 + (kLastFineCost - kLastFineCost / 10.0)));
}

double unpacked(uint32_t cost) { return static_cast<double>(millionths_of(cost)) / 1e6; }

void set_exits(Map& map, Point at, int mask, int bits) {
  if (map.exits.empty() && bits == 0) return;
  map.exits.resize(map.extent.area());
  char& exits = map.exits[map.extent.index(at)];
  exits = static_cast<char>((exits & ~mask) | bits);
}

}  // namespace

double Map::cost(int32_t cell) const {
  if (costs.empty()) return 1;
  return costs[cell] != 0 ? costs[cell] : unpacked(real_costs[cell]);
}

void Map::set_cost(int32_t cell, double cost) {
  const uint32_t kept = is_digit_cost(cost) ? 0 : packed(cost);
  if (kept != 0) cost = unpacked(kept);
  if (costs.empty() && cost == 1) return;
  if (costs.empty()) costs.assign(extent.area(), 1);
  costs[cell] = static_cast<char>(is_digit_cost(cost) ? cost : 0);
  if (costs[cell] != 0) return;
  if (real_costs.empty()) real_costs.resize(extent.area());
  real_costs[cell] = kept;
}

std::optional<Direction> Map::arrow(Point p) const {
  const int side = (exits_of(p) & kArrow) >> 4;
  return side == 0 ? std::nullopt : std::optional(kStraightDirections[side - 1]);
}

void Map::set_arrow(Point p, std::optional<Direction> way) {
  set_exits(*this, p, kArrow, way ? (*way / 2 + 1) << 4 : 0);
}

Edge Map::edge(Point p, Direction side) const {
  return Edge(int{is_shut(p, side)} + 2 * int{is_shut(wrapped(p + step_of(side)), opposite(side))});
}

void Map::set_edge(Point p, Direction side, Edge edge) {
  const int out = 1 << (side / 2);
  const int in = 1 << (opposite(side) / 2);
  set_exits(*this, p, out, edge == Edge::Wall || edge == Edge::In ? out : 0);
  set_exits(*this, wrapped(p + step_of(side)), in, edge == Edge::Wall || edge == Edge::Out ? in : 0);
}

Point Map::wrapped(Point p) const {
  if (extent.contains(p)) return p;
  const auto within = [](int32_t place, int32_t side) { return (place % side + side) % side; };
  return {within(p.x, extent.width), within(p.y, extent.height)};
}

}  // namespace gridlight
