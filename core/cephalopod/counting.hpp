// Runs a method to its end, pausing as the context asks. The tasks keep `stats` up to date, and return false if memory
// ran out.
#pragma once

#include "core/cephalopod/method.hpp"
#include "core/run/context.hpp"

namespace gridlight::cephalopod {

Expected<void> check(Game game, const Query& query);

Task<bool> run_method(Context& context, const Count& count, Method& method, Stats& stats);

// Runs the query's algorithm, and leaves the answer in the count's `sum`.
Task<bool> add_up(Context& context, Count& count, const Query& query, Stats& stats);

}  // namespace gridlight::cephalopod
