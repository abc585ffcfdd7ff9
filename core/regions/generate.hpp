// Generated maps that can be made connected, and how often a recipe gives a connected one without repair.
#pragma once

#include "core/map/generators.hpp"
#include "core/run/outcome.hpp"

namespace gridlight::regions {

inline constexpr int64_t kMaxSeeds = 1'000'000'000;

enum class Connect : uint8_t {
  Tunnels,  // This and the next repair the map.
  Largest,
  Reseed,  // Tries the following seeds.
  None,
};

struct GenerateQuery {
  Recipe recipe;
  Connect connect = Connect::None;
  int neighbours = 4;    // Or 8.
  int64_t seeds = 1000;  // The most that Reseed tries, before it ends with Limit::Query.
};

// The answer is the map's number of regions.
struct GenerateResult : Outcome {
  Map map;
  uint64_t seed = 0;  // The one that made it.
  int64_t tried = 0;  // Seeds.
};

Task<Expected<void>> generate(Context& context, const GenerateQuery& query, GenerateResult& result);

struct SurveyQuery {
  Recipe recipe;
  int neighbours = 4;    // Or 8.
  int64_t seeds = 1000;  // Counting up from the recipe's.
};

// The answer is the fraction of the seeds that give a connected map.
struct SurveyResult : Outcome {
  int64_t tried = 0;
  int64_t connected = 0;
  int64_t regions = 0;  // Of all the maps together.
  std::optional<uint64_t> first_connected;
};

Task<Expected<void>> survey(Context& context, const SurveyQuery& query, SurveyResult& result);

}  // namespace gridlight::regions
