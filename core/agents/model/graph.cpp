#include "core/agents/model/graph.hpp"

#include "core/grid/direction.hpp"

namespace gridlight::agents {
namespace {

bool may_leave(const Map& map, Point at, Direction side) {
  return map.exits.empty() || (!map.is_shut(at, side) && map.arrow(at).value_or(side) == side);
}

}  // namespace

Graph::Graph(const Map& source, Meter& meter)
    : map(source),
      shift(std::bit_width(static_cast<uint32_t>(source.extent.width - 1))),
      meter_(meter),
      offsets_{-(1 << shift), 1, 1 << shift, -1},
      sides_(meter.memory) {}

void Graph::read_cell(Point at) {
  const bool is_open = map.is_open(at);
  int sides = 0;
  for (int side = 0; side < 4; ++side) {
    const Direction way = kStraightDirections[side];
    const Point next = at + step_of(way);
    if (!map.is_open(next)) continue;
    if (may_leave(map, at, way)) sides |= 1 << side;
    if (is_open && may_leave(map, next, opposite(way))) sides |= 16 << side;
  }
  sides_[vertex(at)] = static_cast<uint8_t>(sides);
}

Task<bool> Graph::read(Context& context) {
  if (!meter_.got(sides_.resize(size()))) co_return false;
  for (int32_t y = 0; y < map.extent.height; ++y) {
    for (int32_t x = 0; x < map.extent.width; ++x) read_cell({x, y});
    if (context.spend(map.extent.width / 4 + 1)) co_await context.pause();
  }
  co_return true;
}

void Graph::read_around(Point cell) {
  read_cell(cell);
  // A side at the map's edge is also a side of the cell opposite, but nothing crosses it.
  for (const Direction way : kStraightDirections) {
    if (map.extent.contains(cell + step_of(way))) read_cell(cell + step_of(way));
  }
}

void Graph::close(Vertex vertex) {
  for (Sides sides = links(vertex); sides != 0; sides &= sides - 1) {
    sides_[beside(vertex, sides)] &= ~(0x11 << (std::countr_zero(sides) ^ 2));
  }
  sides_[vertex] = 0;
}

Corridor Graph::corridor_through(Vertex vertex) const {
  Corridor corridor{.cells = {vertex}};
  for (Sides first = links(vertex); first != 0; first &= first - 1) {
    std::ranges::reverse(corridor.cells);
    Vertex at = vertex;
    for (Sides way = first;;) {
      at = beside(at, way);
      corridor.is_ring = at == vertex;
      if (corridor.is_ring) return corridor;
      corridor.cells.push_back(at);
      way = links(at) & ~(1 << (std::countr_zero(way) ^ 2));
      if (!std::has_single_bit(way)) break;
    }
  }
  meter_.work += std::ssize(corridor.cells) / 4;
  return corridor;
}

}  // namespace gridlight::agents
