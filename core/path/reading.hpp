// A map for a path, from any text that holds one.
#pragma once

#include "core/map/counted_text.hpp"
#include "core/map/wall_rule.hpp"

namespace gridlight::path {

// With its jump table, if the text is CodinGame's runtime input.
Expected<CountedMap> read(const Document& document, const WallRule& rule, Notes& notes);
Expected<Map> read(std::string_view text, const WallRule& rule = {});

}  // namespace gridlight::path
