// The whole numbers that a field of a query may hold. Its option is declared from the same range.
#pragma once

#include "core/text/error.hpp"

namespace gridlight::slide {

struct Range {
  const char* name;
  int least;
  int most;

  Expected<void> check(int value) const {
    if (value >= least && value <= most) return {};
    return bad_input({}, concat({value, " for ", name}), concat({"a whole number from ", least, " to ", most}));
  }
};

}  // namespace gridlight::slide
