// The jumps of JPS+, looked up in its table.
#pragma once

#include "core/path/movement/movement.hpp"

namespace gridlight::path {

class LookedUpJumps final : public Movement {
 public:
  LookedUpJumps(Context& context, PreparedMap& map, Turns turns) : Movement(context, map), turns_(turns) {}

 private:
  void list_moves(Cell cell, Cell parent) override {
    for_each_jump(geometry_, map_.table.from.data(), cell, parent, goal, turns_,
                  [&](Cell to, Cost cost) { moves_.push_back({to, cost}); });
  }

  Turns turns_;
};

}  // namespace gridlight::path
