// A step at a time, under any rules and at any costs: the move masks, with turns to pay for and portals to take.
#pragma once

#include "core/map/adjacency.hpp"
#include "core/map/portal_index.hpp"
#include "core/path/movement/cost_scale.hpp"
#include "core/path/movement/trail.hpp"
#include "core/path/tables/moves.hpp"

namespace gridlight::path {

// With a turn cost, layer 0 holds the states that face as the start did, and layer d + 1 those entered in direction d.
inline constexpr uint32_t kHeadings = 1 + kAllDirections.size();

class Steps {
 public:
  static constexpr int kByPortal = kAllDirections.size();

  // What a loop is compiled for. Each adds to the one before: hexagons and wrapped edges; portals; a turn cost.
  enum Rules : uint8_t { kUniform, kNoPortals, kNoTurns, kAny };

  // The plan's moves and cost bands are current. Going `backward`, which a turn cost does not allow, the steps are to
  // the cells from which this one can be reached.
  Steps(MapTables& map, const Plan& plan, bool backward = false);

  // Calls visit(state, cost, way) for each step, clockwise from north, and then for each portal. `way` is the
  // direction, or kByPortal. A portal keeps the heading.
  template <Rules kRules = kAny>
  [[gnu::always_inline]] void for_each(State state, Directions skipped, auto visit) const {
    const bool turns = kRules == kAny && turns_;
    const uint32_t layer = turns ? state / area_ : 0;
    const Cell cell = state - layer * area_;
    const int32_t* const offsets =
        (kRules == kUniform || is_uniform_ ? geometry_.offsets : adjacency_.offsets_at(geometry_.point(cell))).data();
    // The cell that is paid for is the same for every step, unless they go forward among cells of different costs.
    const bool is_fixed = backward_ || digits_ == nullptr;
    const Cost* const fixed = backward_ ? costs_of(cell) : &by_digit_[2];
    const PortalIndex::Link* link = kRules <= kNoPortals ? nullptr : portals_.first_from(cell);
    for (Directions ways = moves_[cell] & ~skipped;;) {
      State to = 0;
      Cost cost = 0;
      int way = kByPortal;
      if (ways != 0) [[likely]] {
        way = take_first(ways);
        to = cell + offsets[way];
        cost = is_fixed ? fixed[way & 1] : step_cost(to, way & 1);
        if (turns) {
          to += (way + 1) * area_;
          cost += turn_cost(layer, way + 1);
        }
      } else {
        if (link == nullptr) [[likely]]
          return;
        to = link->to + layer * area_;
        cost = portal_cost(*link);
        link = portal_after(*link);
      }
      visit(to, cost, way);
    }
  }

  // Calls visit(cell, cost) for the portals alone.
  void for_each_portal(Cell cell, auto visit) const {
    for (const auto* link = portals_.first_from(cell); link != nullptr; link = portal_after(*link))
      visit(link->to, portal_cost(*link));
  }

  // Where every cell costs the same, a neighbour that the parent could step to is no cheaper through this cell.
  template <Rules kRules = kAny>
  [[gnu::always_inline]] Directions tried_by(Cell parent, Cell cell) const {
    if (!has_equal_cells_ || parent == cell) return 0;
    const Point gap = geometry_.point(cell) - geometry_.point(parent);
    if (kRules != kUniform && has_leaps_ && (longer_side(gap) != 1 || portals_.first_from(parent) != nullptr)) return 0;
    const Direction arrival = direction_of(gap);
    const Directions had = std::rotr(moves_[parent], arrival);  // With the arrival as bit 0.
    const Directions shared =
        is_diagonal(arrival) ? (had & 0x02) << 2 | (had & 0x80) >> 2 : (had & 0x06) << 1 | (had & 0xC0) >> 1;
    return std::rotl(static_cast<uint8_t>(shared | 0x10), arrival);
  }

  // From the heading of one layer to that of another. For layer 0, which no step enters, it is the most that any costs.
  Cost turn_cost(uint32_t from, uint32_t to) const { return turn_unit_ * twelfths_[from][to] / 6; }
  [[gnu::always_inline]] bool has_portal(Cell cell) const { return portals_.first_from(cell) != nullptr; }
  bool can_stand(Cell cell) const { return blocked_[cell] == 0; }
  // Adds the path from the last of these states, at which the trail ends, to the first.
  void append_path(std::span<const State> states, Trail& trail) const;

 private:
  [[gnu::always_inline]] Cost step_cost(Cell cell, int slants) const {
    const int digit = digits_ == nullptr ? 1 : digits_[cell];
    if (digit != 0) return by_digit_[2 * digit + slants];
    return scaled(real_cost(cell), lengths_[slants]);
  }

  // Of a straight step into the cell, and of one in an odd direction. Valid until the next call.
  [[gnu::always_inline]] const Cost* costs_of(Cell cell) const {
    const int digit = digits_ == nullptr ? 1 : digits_[cell];
    if (digit == 0) {
      by_digit_[0] = real_cost(cell);
      by_digit_[1] = scaled(by_digit_[0], lengths_[1]);
    }
    return &by_digit_[2 * digit];
  }
  [[gnu::always_inline]] Cost real_cost(Cell cell) const {
    return millionths_of(real_costs_[cell]) * (kDecimalUnit / 1'000'000);
  }
  // Not inlined, since portals are rare.
  Cost portal_cost(const PortalIndex::Link& link) const;
  const PortalIndex::Link* portal_after(const PortalIndex::Link& link) const;

  const MapTables& map_;
  const Plan& plan_;
  Geometry geometry_;
  uint32_t area_;
  const uint8_t* moves_;
  const uint8_t* blocked_;
  const char* digits_;
  const uint32_t* real_costs_;
  Adjacency adjacency_;
  PortalIndex portals_;
  bool backward_;
  bool turns_;
  bool is_uniform_;
  bool has_equal_cells_;
  bool has_leaps_;
  std::array<double, 2> lengths_;          // Of a straight step, and of one in an odd direction.
  mutable std::array<Cost, 20> by_digit_;  // The same two, for each cost of one digit.
  Cost turn_unit_;
  std::array<std::array<uint8_t, kHeadings>, kHeadings> twelfths_;  // Of a half turn. Set only with a turn cost.
};

}  // namespace gridlight::path
