// All that a command has to hand while it runs.
#pragma once

#include <coroutine>
#include <cstdint>
#include <string_view>

#include "core/engine/options.hpp"
#include "core/engine/puzzle.hpp"
#include "core/engine/task.hpp"
#include "core/engine/value.hpp"
#include "core/trace/listener.hpp"

namespace gridlight {

using Reply = Expected<Value>;

class Run {
 public:
  Run(Puzzle& subject, const Options& given) : puzzle(subject), options(given), memory(subject.memory) {}

  Puzzle& puzzle;
  const Options& options;
  MemoryBudget& memory;
  Recorder* recorder = nullptr;
  // The one asked for, by its position in the kind's list. If none was, `solve` picks one and sets it.
  std::optional<int> algorithm;

  // Counts work done, and says whether it is time to pause. A unit is about one expansion of a plain search (some
  // 50 ns); no stretch between two calls should take more than a few milliseconds, whatever the input.
  //
  //   while (search.advance(kStretch) == Progress::Running) {
  //     if (run.spend(kStretch)) co_await run.pause(stats_of(search));
  //   }
  bool spend(int64_t work) { return (allowance_ -= work) <= 0; }

  // `stats` is what has been learned so far. It is reported as progress, and is the result's if time runs out.
  std::suspend_always pause(Value stats) {
    progress_ = std::move(stats);
    return pause();
  }
  // What was last reported still stands.
  std::suspend_always pause() {
    paused_ = true;
    return {};
  }

  // Into the trace, if there is one.
  void record(const Event& event) const { MaybeTracer{recorder}.record(event); }

  // Calls `solver` with the listener that this run needs, and returns what it returns.
  template <class Solver>
  auto with_listener(Solver solver) {
    return recorder != nullptr ? solver(Tracer{recorder}) : solver(Silent{});
  }

 private:
  friend class Job;

  int64_t allowance_ = 0;
  bool paused_ = false;
  Value progress_;
};

}  // namespace gridlight
