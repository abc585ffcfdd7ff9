#pragma once

#include "core/agents/model/result.hpp"
#include "core/engine/value.hpp"

namespace gridlight::agents {

Value describe_stats(const Stats& stats);
// Every path is given up to the makespan.
Value describe_result(const Result& result, Extent extent, bool is_packed, MemoryBudget& memory);

}  // namespace gridlight::agents
