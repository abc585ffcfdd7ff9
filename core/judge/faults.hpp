// What was wrong with a step or a path, and what probably caused it.
#pragma once

#include "core/judge/follower.hpp"
#include "core/judge/judge.hpp"

namespace gridlight::judge {

// The numbers spell no state, or one that no move has reached.
Fault not_waiting(StateSpace& space, Follower& follower, int32_t step, std::span<const int32_t> numbers);
Fault out_of_turn(StateSpace& space, Follower& follower, int32_t step, NodeId took);
Fault stopped_early(StateSpace& space, Follower& follower, int32_t step);

// Fills in the judgement's path and cost, if the states are a legal way from the start to a goal.
std::optional<Fault> walk(StateSpace& space, std::span<const int32_t> states, Judgement& judgement);

}  // namespace gridlight::judge
