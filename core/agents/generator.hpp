// Problems made from a seed.
#pragma once

#include "core/agents/model/problem.hpp"
#include "core/map/generators.hpp"

namespace gridlight::agents {

struct Recipe {
  std::optional<gridlight::Generator> generator;  // A warehouse if there is none.
  Extent extent{32, 20};
  double density = 0.2;  // Noise and caves: the share of cells that start as walls.
  int32_t agents = 30;
  int32_t guards = 0;
  uint64_t seed = 1;
};

struct Generated {
  Problem problem;
  bool out_of_memory = false;
};

// Starts and goals are in the map's largest region, and off the guards' routes. A crowded one may have no plan.
Task<Expected<void>> generate(Context& context, const Recipe& recipe, Generated& generated);

}  // namespace gridlight::agents
