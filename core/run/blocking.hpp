// Running a task to its end in one call, for a caller that does not need slices.
#pragma once

#include <functional>

#include "core/run/context.hpp"
#include "core/text/error.hpp"

namespace gridlight {

struct Settings {
  uint64_t memory_limit = 256 * MemoryBudget::kMegabyte;
  EventListener* listener = nullptr;
  // Called about once a millisecond. True ends the search with the status Limit.
  std::function<bool()> should_stop;
};

// `start(context, result)` gives the Task<Expected<void>> that fills the result in.
template <class Result, class Start>
Expected<Result> run_blocking(MemoryBudget& memory, const Settings& settings, Start start) {
  constexpr int64_t kSlice = 20'000;
  memory.restart(settings.memory_limit);
  Context context(memory, settings.listener);
  Result result;
  Task<Expected<void>> task = start(context, result);
  context.start(task);
  while (!context.advance(kSlice)) {
    if (settings.should_stop && settings.should_stop()) return result;
  }
  if (Expected<void> ended = task.result(); !ended) return failure(ended);
  return result;
}

template <class Result, class Start>
Expected<Result> run_blocking(const Settings& settings, Start start) {
  MemoryBudget memory;
  return run_blocking<Result>(memory, settings, start);
}

}  // namespace gridlight
