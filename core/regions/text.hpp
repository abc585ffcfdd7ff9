// A map from text, and as text.
#pragma once

#include "core/map/map.hpp"
#include "core/map/wall_rule.hpp"
#include "core/run/context.hpp"
#include "core/text/error.hpp"

namespace gridlight::regions {

// In any format that a map may have.
Expected<Map> read(std::string_view text, const WallRule& rule = {});

// The last two are a matrix with 1 for a wall, which has no place for costs, endpoints or comments.
enum class Notation : uint8_t { Text, Json, Csv };

Task<std::string> write(Context& context, const Map& map, Notation notation);

}  // namespace gridlight::regions
