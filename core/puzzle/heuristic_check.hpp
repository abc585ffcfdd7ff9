// Whether a user's heuristic is admissible and consistent, found from the true cost to a goal of every state.
#pragma once

#include "core/puzzle/search.hpp"

namespace gridlight::puzzle {

struct HeuristicCheck {
  explicit HeuristicCheck(MemoryBudget& memory) : overestimates(memory) {}

  int64_t states = 0;
  // Every state that can be reached was checked. If not, what was found is still true, but there may be more.
  bool is_complete = false;
  Buffer<State> overestimates;
  int64_t inconsistent = 0;  // The states whose heuristic falls by more than a move from them costs.
  // The largest overestimate.
  State worst = 0;
  Cost worst_estimate = 0;
  Cost worst_distance = 0;
};

// It expands at most `most_states`. False if memory ran out.
Task<bool> check_heuristic(Context& context, const Space& space, int64_t most_states, HeuristicCheck& check);

}  // namespace gridlight::puzzle
