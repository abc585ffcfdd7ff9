// Random valleys that can be crossed, for any number of legs.
#pragma once

#include "core/engine/request.hpp"

namespace gridlight::blizzard {

struct Recipe {
  Extent inside;
  double density;  // The share of the inner cells that start with a blizzard.
  uint64_t seed;
};

Task<Reply> generate_valley(Run& run, Recipe recipe);

}  // namespace gridlight::blizzard
