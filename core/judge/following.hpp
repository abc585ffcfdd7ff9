// Follows a log for as long as it is a run of a search, under any order of ties.
#pragma once

#include "core/judge/follower.hpp"
#include "core/run/context.hpp"

namespace gridlight::judge {

struct Followed {
  enum class Ending : uint8_t { Complete, NotReached, OutOfOrder, NoNewIteration, StoppedEarly };

  Ending ending = Ending::Complete;
  int32_t step = 1;        // The step at which it ended, from 1.
  NodeId node = kNoNode;   // The goal of a complete log, if any; or the state that was out of order.
  int32_t repeats = 0;     // The steps that expanded a state again needlessly.
  bool continued = false;  // After the goal.
};

// If the follower has run out of memory, the result means nothing.
Task<Followed> follow(Context& context, Follower& follower, std::span<const int32_t> log);

// Expands states in the follower's order until it meets a goal. kNoNode if there is none.
Task<NodeId> run_to_goal(Context& context, Follower& follower);

}  // namespace gridlight::judge
