#pragma once

#include "core/engine/request.hpp"
#include "core/map/map.hpp"

namespace gridlight {

// The puzzle's map, read on first use and then kept. It comes from the text, or from a grid.
Expected<Map*> map_of(Request& request);

// Whether the options, or the text read as a map, name a start or a goal.
bool has_endpoints(const Document& document, const Options& options);
// Whether the text is a map whatever it looks like.
bool is_declared_map(const Document& document, const Options& options);
bool is_certain_map(const Document& document, const Options& options);

// The reply of `read`: the canonical `text`, and as `settings` the names of the options that shaped the reading.
Value describe_reading(const Map& map);

}  // namespace gridlight
