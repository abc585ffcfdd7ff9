#include "core/path/movement/movement.hpp"

#include "core/path/movement/rule_steps.hpp"

namespace gridlight::path {
namespace {

class PlainSteps final : public Movement {
 public:
  PlainSteps(Context& context, PreparedMap& map, const Plan& plan)
      : Movement(context, map), steps_(map.moves(plan.steps.diagonal)), costs_(map.digit_costs()) {}

 private:
  // Going backwards, a step costs what the cell that it leaves does.
  void list_moves(Cell cell, Cell /*parent*/) override {
    const int times = backward && costs_ != nullptr ? costs_[cell] : 1;
    for_each_step(geometry_, steps_.from[cell], backward ? nullptr : costs_, cell,
                  [&](Cell to, Cost cost) { moves_.push_back({to, cost * times}); });
  }

  const Moves& steps_;
  const char* costs_;
};

}  // namespace

std::unique_ptr<Movement> make_steps(Context& context, PreparedMap& map, const Plan& plan, bool backward) {
  if (plan.uses_step_table()) return std::make_unique<RuleSteps>(context, map, plan, backward);
  auto steps = std::make_unique<PlainSteps>(context, map, plan);
  steps->backward = backward;
  return steps;
}

}  // namespace gridlight::path
