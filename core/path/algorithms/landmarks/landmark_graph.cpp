#include "core/path/algorithms/landmarks/landmark_graph.hpp"

namespace gridlight::path {

// A digit is looked up, which takes a fraction of the time.
void weigh_cells(const Map& map, double scale, Cell first, std::span<uint8_t> weights) {
  const auto weight_of = [&](double cost) __attribute__((noinline)) {
    return static_cast<uint8_t>(std::min(cost * scale + 1e-12, 255.0));
  };
  std::array<uint8_t, 10> by_digit{};
#pragma GCC unroll 1
  for (int digit = 1; digit < 10; ++digit) by_digit[digit] = weight_of(digit);
  const char* const digits = map.costs.empty() ? nullptr : map.costs.data();
#pragma GCC unroll 1
  for (uint8_t& weight : weights) {
    const int digit = digits == nullptr ? 1 : digits[first];
    weight = digit != 0 ? by_digit[digit] : weight_of(map.cost(static_cast<int32_t>(first)));
    ++first;
  }
}

LandmarkGraph::LandmarkGraph(const MapTables& map, const Plan& plan, const Moves& out, const Moves& in,
                             const uint8_t* cell_weights, int axes)
    : weights(cell_weights),
      blocked(out.blocked()),
      axis_bits(axes / 2),
      is_plain(axes == 1 && !plan.has(kHex | kWrap | kPortals)),
      geometry_(map.geometry),
      plan_(plan),
      moves_out_(out.from.data()),
      moves_in_(in.from.data()),
      adjacency_(geometry_.extent, plan.steps.hex, plan.steps.wrap),
      portals_(geometry_.extent, plan.portals, blocked, PortalIndex::Way::Both),
      edges_(axes + 2 * plan.portals.size()) {
  for (int weight = 0; weight < 256 && !plan.has(kHex); ++weight) {
    surcharges_[256 + weight] = static_cast<uint8_t>(std::min(2 * (plan.diagonal_cost - 1) * weight + 1e-12, 255.0));
  }
}

// A turn is as long as its cost there and back. So is a portal, with the weight of its entrance.
std::span<const LandmarkGraph::Edge> LandmarkGraph::turns_and_portals(uint32_t node) {
  Edge* end = edges_.data();
  const auto add = [&](uint32_t to, double length) {
    *end++ = {to, static_cast<uint32_t>(static_cast<int32_t>(std::min<double>(length, kLongestEdge)))};
  };
  const uint32_t axis = node & ((1U << axis_bits) - 1);
  for (uint32_t turn = 1; turn < 1U << axis_bits; ++turn) {
    const double quarters = plan_.has(kHex) ? 2.0 / 3 : axis_bits == 1 || turn == 2 ? 1 : 0.5;
    add(node ^ turn, 2 * plan_.turn_cost * scale * quarters);
  }
  for (const auto* link = portals_.first_from(node >> axis_bits); link != nullptr; link = portals_.after(*link)) {
    const Portal& portal = plan_.portals[link->portal];
    add((link->to << axis_bits) + axis, 2 * portal.cost * scale + weights[geometry_.cell(portal.from)]);
  }
  return {edges_.data(), end};
}

}  // namespace gridlight::path
