// The graph in which the distances from landmarks are measured. Its nodes are the axes of the cells, which are the
// cells themselves unless turns have a cost. Every edge is as long both ways.
#pragma once

#include "core/map/adjacency.hpp"
#include "core/map/portal_index.hpp"
#include "core/path/tables/moves.hpp"

namespace gridlight::path {

// For the cells from `first` on: each cost times `scale`, rounded down and at most 255.
void weigh_cells(const Map& map, double scale, Cell first, std::span<uint8_t> weights);

class LandmarkGraph {
 public:
  static constexpr uint32_t kLongestEdge = 4095;

  // The moves out of each cell and into it are current.
  LandmarkGraph(const MapTables& map, const Plan& plan, const Moves& out, const Moves& in, const uint8_t* cell_weights,
                int axes);

  // Calls visit(node, length) for each edge. A step is as long as the weights of its two cells; a diagonal one is
  // longer by its share of twice the lesser.
  template <bool kIsPlain = false>
  [[gnu::always_inline]] void for_each_edge(uint32_t node, auto visit) {
    const int bits = kIsPlain ? 0 : axis_bits;
    const Cell cell = node >> bits;
    const uint32_t axis = node - (cell << bits);
    const uint32_t weight = weights[cell];
    Directions ways = moves_out_[cell] | moves_in_[cell];
    const int32_t* offsets = geometry_.offsets.data();
    if (!kIsPlain && !is_plain) {
      if (bits > 0) ways &= 0x11 << (axis << (2 - bits));
      offsets = adjacency_.offsets_at(geometry_.point(cell)).data();
      for (const auto [next, length] : turns_and_portals(node)) visit(next, length);
    }
    while (ways != 0) {
      const Direction direction = take_first(ways);
      const Cell beside = cell + offsets[direction];
      const uint32_t other = weights[beside];
      visit((beside << bits) + axis, weight + other + surcharges_[(direction & 1) * 256 + std::min(weight, other)]);
    }
  }

  const uint8_t* const weights;
  const uint8_t* const blocked;
  const int axis_bits;
  const bool is_plain;  // It has only steps between square cells, none of them over an edge.
  double scale = 1;     // A weight is a cost times this.

 private:
  struct Edge {
    uint32_t to;
    uint32_t length;
  };

  // Valid until the next call.
  std::span<const Edge> turns_and_portals(uint32_t node);

  const Geometry& geometry_;
  const Plan& plan_;
  const uint8_t* moves_out_;
  const uint8_t* moves_in_;
  Adjacency adjacency_;
  PortalIndex portals_;
  std::array<uint8_t, 512> surcharges_{};  // By weight: for a straight step, and then for a diagonal one.
  std::vector<Edge> edges_;
};

}  // namespace gridlight::path
