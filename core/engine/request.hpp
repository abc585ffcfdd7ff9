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

namespace gridlight {

using Reply = Expected<Value>;

class Request {
 public:
  Request(Puzzle& subject, const Options& given, Context& running)
      : puzzle(subject), options(given), context(running) {}

  Puzzle& puzzle;
  const Options& options;
  Context& context;
  const AlgorithmInfo* algorithm = nullptr;  // The one that the options name.

  // The algorithm that the options name, from the kind's list; null if they name none.
  template <class List>
  List::value_type algorithm_among(const List& algorithms) const {
    for (const auto* each : algorithms) {
      if (&each->info == algorithm) return each;
    }
    return nullptr;
  }

  // `stats` gives the statistics so far: the job's progress, and its reply's stats if time runs out. Both must
  // stay valid for as long as the command may pause.
  void watch(const Outcome& outcome, std::function<Value()> stats) {
    outcome_ = &outcome;
    stats_ = std::move(stats);
  }
  // For a search that goes on improving a solution: the reply if time runs out once the watched outcome is solved.
  void settle_with(std::function<Value()> reply) { best_so_far_ = std::move(reply); }

 private:
  friend class Job;

  const Outcome* outcome_ = nullptr;
  std::function<Value()> stats_;
  std::function<Value()> best_so_far_;
};

}  // namespace gridlight
