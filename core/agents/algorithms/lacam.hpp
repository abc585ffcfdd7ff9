#pragma once

#include "core/agents/algorithms/algorithms.hpp"

namespace gridlight::agents {

// Fills in the plan, and adds to `tried` each step that it tries. Running means that it has used up its allowance.
Task<Progress> find_first_plan(Context& context, Instance& instance, int64_t allowance, EventListener* listener,
                               Plan& plan, int64_t& tried);

}  // namespace gridlight::agents
