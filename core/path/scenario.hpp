// Moving AI's `.scen` files: queries on one map, each with the length of its shortest path.
#pragma once

#include "core/map/map.hpp"
#include "core/run/context.hpp"
#include "core/text/document.hpp"

namespace gridlight::path {

struct Scenarios {
  std::vector<int32_t> queries;  // Four numbers each: the start's column and row, and the goal's.
  std::vector<double> lengths;
  std::vector<int32_t> lines;
  int32_t skipped = 0;  // Queries with an endpoint on a wall, such as the water of the Warcraft maps.
};

bool is_scenario(const Document& document);

// A file in which most queries are skipped is refused, as being for another map. The places of its errors are in the
// text.
Task<Expected<void>> read_scenarios(Context& context, const Map& map, std::string_view text, Scenarios& scenarios);

}  // namespace gridlight::path
