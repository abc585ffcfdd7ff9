// Runs a search to its end inside a command, pausing whenever the run's slice is used up.
#pragma once

#include "core/engine/run.hpp"
#include "core/search/problem.hpp"

namespace gridlight {

inline Value stats_of(const SearchCounts& counts) {
  return Value::record().set("expanded", counts.expanded).set("reached", counts.reached);
}

// `stats()` gives what has been learned so far; `work_each` is the cost of one expansion in the run's units.
template <class Search, class Stats>
Task<Progress> drive(Run& run, Search& search, Stats stats, int work_each = 1) {
  for (;;) {
    const Progress progress = search.advance(kStretch);
    if (progress != Progress::Running) co_return progress;
    if (run.spend(int64_t{kStretch} * work_each)) co_await run.pause(stats());
  }
}

}  // namespace gridlight
