// Planning for many agents.
#pragma once

#include "core/agents/algorithms/algorithms.hpp"

namespace gridlight::agents {

// With no algorithm in the query it finds a plan quickly: an optimal one if that is cheap, and else LaCAM's, which LNS
// improves briefly unless there are hundreds of agents. The problem must outlive the task.
Task<Expected<void>> solve(Context& context, const Problem& problem, const Query& query, Result& result);

}  // namespace gridlight::agents
