// What the parts of one search share: its memory, and a count of the work that they do.
#pragma once

#include "core/run/context.hpp"

namespace gridlight::agents {

struct Meter {
  explicit Meter(MemoryBudget& budget) : memory(budget) {}

  // Notes whether memory was given, and passes the answer on.
  bool got(bool granted) {
    if (!granted) out_of_memory = true;
    return granted;
  }

  // Charges the context for the work since the last call.
  bool must_pause(Context& context) { return context.spend(work - std::exchange(charged, work)); }

  MemoryBudget& memory;
  int64_t work = 0;  // In the context's units.
  int64_t charged = 0;
  // Once it is set, the parts still return, but what they return means nothing.
  bool out_of_memory = false;
  // A path was passed over for being longer than kMaxTime, so finding none proves nothing.
  bool cut_short = false;
};

}  // namespace gridlight::agents
