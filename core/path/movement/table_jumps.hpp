// The jumps of JPS+, looked up in its table.
#pragma once

#include "core/path/movement/movement.hpp"

namespace gridlight::path {

class LookedUpJumps final : public Movement {
 public:
  LookedUpJumps(Context& context, PreparedMap& map, const Plan& plan)
      : Movement(context, map), turns_(plan.turns), is_four_way_(plan.has(kNoDiagonals)) {}

 private:
  void list_moves(Cell cell, Cell parent) override {
    const auto add = [&](Cell to, Cost cost) { moves_.push_back({to, cost}); };
    if (is_four_way_) return for_each_straight_jump(geometry_, map_.table.from.data(), cell, parent, goal, add);
    for_each_jump(geometry_, map_.table.from.data(), cell, parent, goal, turns_, add);
  }

  Turns turns_;
  bool is_four_way_;
};

}  // namespace gridlight::path
