#include "core/path/movement/rule_steps.hpp"

namespace gridlight::path {
namespace {

// Six decimals are exact in it, and so are their halves and thirds, which turns cost. The dearest path fits in 63 bits.
constexpr Cost kDecimalUnit = 6'000'000;

// In degrees, clockwise from north.
int bearing_of(Direction direction, Hex hex) {
  if (hex == Hex::None || !is_diagonal(direction)) return 45 * direction;
  const bool leans_back = (direction % 4 == 1) == shifts_rows(hex);
  return 45 * direction + (leans_back ? -15 : 15);
}

}  // namespace

RuleSteps::RuleSteps(Context& context, PreparedMap& map, const Plan& plan, bool backwards)
    : Movement(context, map), steps_(map.step_table(plan.steps)), plan_(plan) {
  unit = kDecimalUnit;
  least_cost = plan.has(kCosts) ? map.least_cost.value() : 1;
  layers = plan.turn_cost > 0 ? 1 + kAllDirections.size() : 1;
  backward = backwards;
  for (const Portal& portal : plan.portals) {
    portals_.push_back(uint64_t{geometry_.cell(backward ? portal.to : portal.from)} << 32 | portals_.size());
  }
  std::ranges::make_heap(portals_);
  std::ranges::sort_heap(portals_);
}

Cost RuleSteps::diagonal_step(Cost weight) const {
  return static_cast<int64_t>(std::round(static_cast<double>(weight) * plan_.diagonal_cost));
}

Cost RuleSteps::turn_to(uint32_t layer, Direction direction) const {
  if (layer == 0 && !plan_.facing) return 0;
  const int before =
      layer == 0 ? bearing_of(*plan_.facing, Hex::None) : bearing_of(Direction(layer - 1), steps_.rules.hex);
  const int angle = std::abs(bearing_of(direction, steps_.rules.hex) - before);
  return fixed(plan_.turn_cost) * std::min(angle, 360 - angle) / 90;
}

void RuleSteps::add(State to, Cost cost, Detail detail) {
  moves_.push_back({to, cost});
  if (details_ != nullptr) details_->push_back(detail);
}

void RuleSteps::list_moves(State state, State /*parent*/) {
  const Cell cell = cell_of(state);
  const uint32_t area = geometry_.extent.area();
  const uint32_t layer = state / area;
  const Point at = geometry_.point(cell);
  const bool is_square = steps_.rules.hex == Hex::None;
  for (Directions ways = backward ? kEveryDirection : steps_.moves_from(at); ways != 0;) {
    const Direction direction = take_first(ways);
    const auto next = steps_.neighbour(at, direction);
    if (backward && !(next && (steps_.moves_from(*next) & bit_of(opposite(direction))) != 0)) continue;
    const Cell to = geometry_.cell(*next);
    const Cost weight = fixed(map_.map.cost(backward ? cell : to));
    const bool slants = is_square && is_diagonal(direction);
    const Cost step = slants ? diagonal_step(weight) : weight;
    const Detail detail{slants ? weight : 0,
                        details_ != nullptr && next != (is_square ? at + step_of(direction)
                                                                  : hex_neighbour(steps_.rules.hex, at, direction))};
    add(layers == 1 ? to : to + area * (direction + 1), layers == 1 ? step : step + turn_to(layer, direction), detail);
  }
  if (!portals_.empty()) list_portals(cell, layer);
  work += 2 + steps_.rules.unit_size * steps_.rules.unit_size / 8 + moves_.size() / 4;
}

// A portal keeps the heading.
void RuleSteps::list_portals(Cell cell, uint32_t layer) {
  auto entry = std::ranges::lower_bound(portals_, uint64_t{cell} << 32);
  for (; entry != portals_.end() && *entry >> 32 == cell; ++entry) {
    const Portal& portal = plan_.portals[static_cast<uint32_t>(*entry)];
    const Point end = backward ? portal.from : portal.to;
    if (steps_.fits(end)) add(geometry_.cell(end) + layer * geometry_.extent.area(), fixed(portal.cost), {0, true});
  }
}

// Between two states, the cheapest move.
void RuleSteps::append_way(std::span<const State> states, Trail& trail) {
  std::vector<Detail> details;
  details_ = &details;
  trail.unit = static_cast<double>(unit);
  trail.diagonal_length = plan_.diagonal_cost;
  for (size_t i = states.size() - 1; i > 0; --i) {
    details.clear();
    const auto moves = moves_from(states[i], states[i]);
    size_t best = 0;
    for (size_t move = 1; move < moves.size(); ++move) {
      const bool is_better = moves[best].to != states[i - 1] || moves[move].cost < moves[best].cost;
      if (moves[move].to == states[i - 1] && is_better) best = move;
    }
    if (details[best].leaps) trail.route.leaps.push_back(static_cast<int32_t>(trail.route.path.size()));
    trail.route.path.push_back(point_of(states[i - 1]));
    trail.diagonal += details[best].diagonal_weight;
    trail.straight += moves[best].cost - diagonal_step(details[best].diagonal_weight);
  }
  details_ = nullptr;
}

}  // namespace gridlight::path
