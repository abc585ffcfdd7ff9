// Runs an algorithm to its end, with the tables that it needs, pausing as the context asks.
#pragma once

#include "core/slide/algorithms.hpp"
#include "core/slide/solvers/bound.hpp"

namespace gridlight::slide {

class SearchRun {
 public:
  SearchRun(Context& context, const Board& board, Stats& stats, EventListener* listener)
      : workspace(board, context.memory, stats, listener), context_(context), bound_(board, context.memory) {}

  // Running if it stopped at `most_states`.
  Task<Progress> run(const Algorithm& algorithm, int64_t most_states = INT64_MAX);

  Workspace workspace;
  std::unique_ptr<Search> search;

 private:
  Context& context_;
  Bound bound_;
};

}  // namespace gridlight::slide
