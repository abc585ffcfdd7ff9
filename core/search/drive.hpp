// Runs a search to its end, pausing whenever the context's slice is used up.
#pragma once

#include "core/run/context.hpp"
#include "core/search/problem.hpp"

namespace gridlight {

// `update()` brings the result's stats up to date; `work_each` is the cost of one expansion in the context's units.
template <class Search, class Update>
Task<Progress> drive(Context& context, Search& search, Update update, int work_each = 1) {
  for (;;) {
    const Progress progress = search.advance(kStretch);
    update();
    if (progress != Progress::Running) co_return progress;
    if (context.spend(int64_t{kStretch} * work_each)) co_await context.pause();
  }
}

}  // namespace gridlight
