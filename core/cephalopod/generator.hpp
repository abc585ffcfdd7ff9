// Random games with their answers, for testing a solver.
#pragma once

#include "core/cephalopod/game.hpp"
#include "core/cephalopod/query.hpp"
#include "core/run/context.hpp"
#include "core/run/outcome.hpp"

namespace gridlight::cephalopod {

struct GenerateQuery {
  uint64_t seed = 1;
  // What is left out is drawn from the seed.
  std::optional<int> dice{};
  std::optional<int64_t> depth{};
  Query counting{};  // How to work out the answer.
};

struct GenerateResult : Outcome {
  Game game;
  Stats stats;
};

Task<Expected<void>> generate(Context& context, const GenerateQuery& query, GenerateResult& result);

}  // namespace gridlight::cephalopod
