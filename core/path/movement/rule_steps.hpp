// Steps under any rules: those of the step table, at real costs, with turns to pay for and portals to take.
#pragma once

#include "core/path/movement/movement.hpp"

namespace gridlight::path {

// With a turn cost, layer 0 holds the states that face as the start did, and layer d + 1 those entered in direction d.
// It cannot then go backwards.
class RuleSteps : public Movement {
 public:
  RuleSteps(Context& context, PreparedMap& map, const Plan& plan, bool backwards);

  void append_way(std::span<const State> states, Trail& trail) override;

 protected:
  void list_moves(State state, State parent) override;
  Cost fixed(double cost) const { return static_cast<int64_t>(std::round(cost * static_cast<double>(unit))); }

  StepTable& steps_;

 private:
  // What is known of a move besides its cost.
  struct Detail {
    Cost diagonal_weight;  // The cost of the cell, if the step is diagonal; else 0.
    bool leaps;
  };

  Cost diagonal_step(Cost weight) const;
  Cost turn_to(uint32_t layer, Direction direction) const;
  void add(State to, Cost cost, Detail detail);
  void list_portals(Cell cell, uint32_t layer);

  const Plan& plan_;
  std::vector<uint64_t> portals_;  // Sorted: the cell at which each is entered, above its place in the plan's list.
  std::vector<Detail>* details_ = nullptr;
};

}  // namespace gridlight::path
