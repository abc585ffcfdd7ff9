#pragma once

#include "core/agents/search/instance.hpp"

namespace gridlight::agents {

// A sentence on why there is no plan, where that shows without a search; else nothing. The instance is prepared.
std::string why_impossible(Instance& instance);

}  // namespace gridlight::agents
