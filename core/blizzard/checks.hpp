// Range checks for numbers in a query.
#pragma once

#include "core/blizzard/valley.hpp"
#include "core/text/error.hpp"

namespace gridlight::blizzard {

inline Expected<void> check_range(const char* name, int32_t value, int32_t least, int32_t most) {
  if (value >= least && value <= most) return {};
  return bad_input({}, concat({value, " for the ", name}), concat({least, " to ", most}));
}

inline Expected<void> check_legs(int legs) { return check_range("number of legs", legs, 1, kMaxLegs); }

}  // namespace gridlight::blizzard
