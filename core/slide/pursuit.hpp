// Drives a search to its end, pausing as the run asks.
#pragma once

#include "core/slide/solvers/bound.hpp"

namespace gridlight::slide {

struct Pursuit {
  Bound* sharpened = nullptr;  // The search's bound, if it may be sharpened on the way.
  int64_t most_states = INT64_MAX;
  int work_per_stretch = 128;
  bool reports = true;  // The search's figures are the run's progress.
};

// False if memory ran out.
Task<bool> prepare(Run& run, Bound& bound);

// Running if it stopped at `most_states`.
Task<Progress> pursue(Run& run, Hunt& hunt, Search& search, Pursuit pursuit);

}  // namespace gridlight::slide
