// The hot loop of `bitset`: it computes each minute's layer from the one before.
#pragma once

#include <optional>

#include "core/blizzard/solvers/weather_tables.hpp"

namespace gridlight::blizzard {

// A run of minutes in which the reachable set stays within the same strips.
struct Sweep {
  int first_strip;
  int last_strip;
  const Block* before;  // What stands beside the first strip,
  const Block* after;   // and beside the last: a strip of zeros, or of ones.
  std::optional<Spot>
      entry;  // Joins the reachable set whenever it is clear, since the walker could be waiting beside it.
  std::optional<Spot> goal;  // The sweep ends with the first layer that holds it.
};

// `layer` is the reachable set at the minute `from`, and the layers to be written follow it in memory. Returns the
// minute of the last of them, which is `until` unless the goal came sooner.
int32_t sweep_minutes(const WeatherTables& tables, const Sweep& sweep, Block* layer, int32_t from, int32_t until);

}  // namespace gridlight::blizzard
