#pragma once

#include "core/agents/search/instance.hpp"

namespace gridlight::agents {

// A sentence on why there is no plan, where that shows without planning the agents together; else nothing. The instance
// is prepared, and its `shortest` costs are raised to those among the guards.
Task<std::string> why_impossible(Context& context, Instance& instance);

}  // namespace gridlight::agents
