// What a search runs in: an allowance of work, a memory budget, and perhaps a listener. The core has no clock: whoever
// drives a task decides how long a slice is and when to stop.
//
//   Task<bool> task = some_search(context, ...);
//   context.start(task);
//   while (!context.advance(20'000)) { /* draw a frame, look at the clock, or drop the task */ }
//   const bool outcome = task.result();
#pragma once

#include <coroutine>
#include <cstdint>

#include "core/memory/buffer.hpp"
#include "core/run/task.hpp"
#include "core/trace/listener.hpp"

namespace gridlight {

class Context {
 public:
  explicit Context(MemoryBudget& budget, EventListener* events = nullptr) : memory(budget), listener(events) {}
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;

  MemoryBudget& memory;
  EventListener* const listener;

  // For the driver.

  template <class T>
  void start(Task<T>& task) {
    task.start(cursor_);
  }

  // Runs the task for about this much work. True once it has ended.
  bool advance(int64_t work) {
    allowance_ = work;
    paused_ = false;
    while (cursor_.next && !paused_) cursor_.next.resume();
    return !paused_;
  }

  // For the search.

  // Counts work done, and says whether it is time to pause. A unit is about one expansion of a plain search (some
  // 50 ns); no stretch between two calls should take more than a few milliseconds, whatever the input.
  //
  //   while (search.advance(kStretch) == Progress::Running) {
  //     if (context.spend(kStretch)) co_await context.pause();
  //   }
  bool spend(int64_t work) { return (allowance_ -= work) <= 0; }

  // The task may never be resumed, so its result's stats must be up to date.
  std::suspend_always pause() {
    paused_ = true;
    return {};
  }

  // To the listener, if there is one.
  void record(const Event& event) const { MaybeTracer{listener}.record(event); }

  // Calls `solver` with Tracer or with Silent, and returns what it returns.
  template <class Solver>
  auto with_tracing(Solver solver) {
    if (listener != nullptr) return solver(Tracer{listener});
    return solver(Silent{});
  }

 private:
  Cursor cursor_;
  int64_t allowance_ = 0;
  bool paused_ = false;
};

}  // namespace gridlight
