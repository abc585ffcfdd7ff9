// What a command is asked: a puzzle as bytes, and options as text. A command turns those into the library's types,
// calls the library in the request's context, and describes the result.
#pragma once

#include <functional>
#include <optional>

#include "core/engine/options.hpp"
#include "core/engine/puzzle.hpp"
#include "core/engine/value.hpp"
#include "core/run/context.hpp"
#include "core/run/outcome.hpp"
#include "core/trace/recorder.hpp"

namespace gridlight {

using Reply = Expected<Value>;

class Request {
 public:
  Request(Puzzle& subject, const Options& given, Context& running)
      : puzzle(subject), options(given), context(running) {}

  Puzzle& puzzle;
  const Options& options;
  Context& context;

  // The algorithm that the options name, from the kind's list; null if they name none.
  template <class List>
  List::value_type algorithm_among(const List& algorithms) const {
    return algorithm ? algorithms[*algorithm] : nullptr;
  }

  // `stats` gives what has been learned so far: the job's progress, and its reply's stats if time runs out. Both must
  // stay valid for as long as the command may pause.
  void watch(const Outcome& outcome, std::function<Value()> stats) {
    outcome_ = &outcome;
    stats_ = std::move(stats);
  }

  // TRANSITIONAL from here to `private`: for commands that still hand the request to their solvers.
  std::optional<int> algorithm;
  MemoryBudget& memory = context.memory;
  Recorder* recorder = static_cast<Recorder*>(context.listener);
  operator Context&() const { return context; }
  bool spend(int64_t work) { return context.spend(work); }
  std::suspend_always pause() { return context.pause(); }
  std::suspend_always pause(Value stats) {
    stats_ = [stats] { return stats; };
    return pause();
  }
  void record(const Event& event) const { context.record(event); }
  auto with_listener(auto solver) { return context.with_tracing(solver); }

 private:
  friend class Job;

  const Outcome* outcome_ = nullptr;
  std::function<Value()> stats_;
};

using Run = Request;  // TRANSITIONAL

}  // namespace gridlight
