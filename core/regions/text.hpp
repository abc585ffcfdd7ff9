// A map from text, and as text.
#pragma once

#include "core/map/map.hpp"
#include "core/map/wall_rule.hpp"
#include "core/run/context.hpp"
#include "core/text/error.hpp"

namespace gridlight::regions {

// In any format that a map may have.
Expected<Map> read(std::string_view text, const WallRule& rule = {});

// Text and Array hold the whole map; the others only its walls, as 1 or `@`. An Array of a map with costs has 0 for a
// wall.
enum class Notation : uint8_t { Text, Json, Csv, MovingAi, Array };

Task<std::string> write(Context& context, const Map& map, Notation notation);

}  // namespace gridlight::regions
