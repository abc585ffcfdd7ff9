// Depth-first search within a bound, which may be raised round by round.
#pragma once

#include "core/path/search/step_problem.hpp"

namespace gridlight::path {

enum class Rounds : uint8_t {
  ByCost,   // The bound is on cost plus heuristic.
  ByDepth,  // It is on the number of moves, from 0 up to the plan's depth limit.
  One,      // It is the plan's depth limit.
};

std::unique_ptr<Finder> make_deepening_finder(const SearchSetup& setup, Rounds rounds);

}  // namespace gridlight::path
