// A* over the cells of all agents together. For a few agents in a cramped place it is far quicker than CBS, whose tree
// doubles with every step that one must wait for another.
#pragma once

#include "core/agents/search/instance.hpp"

namespace gridlight::agents {

bool suits_joint_search(const Instance& instance);

// Fills in an optimal plan. Running means that it has used up its allowance of work.
Task<Progress> search_jointly(Context& context, Instance& instance, int64_t allowance, Plan& plan);

}  // namespace gridlight::agents
