// Random valleys that can be crossed, for any number of legs.
#pragma once

#include "core/blizzard/algorithms.hpp"
#include "core/run/outcome.hpp"
#include "core/text/error.hpp"

namespace gridlight::blizzard {

struct Recipe {
  Extent inside{24, 10};
  double density = 0.75;  // The fraction of the inner cells that start with a blizzard.
  uint64_t seed = 1;
};

struct GenerateResult : Outcome {
  Valley valley;
  int32_t wanted = 0;     // The blizzards that the density asks for.
  int32_t blizzards = 0;  // Fewer, if no valley tried with that many could be crossed.
  Stats stats;            // For the last valley tried.
};

Task<Expected<void>> generate(Context& context, const Recipe& recipe, GenerateResult& result);

}  // namespace gridlight::blizzard
