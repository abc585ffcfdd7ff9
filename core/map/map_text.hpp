// Maps as text: plain, 0/1 matrix and Moving AI in; plain out.
#pragma once

#include "core/map/map.hpp"
#include "core/text/document.hpp"

namespace gridlight {

Expected<Map> read_map(const Document& document, Notes& notes);
std::string write_map(const Map& map);

// Whether the text, read as a map, names a start or a goal.
bool has_endpoints(const Document& document);
bool has_moving_ai_header(const Document& document);

}  // namespace gridlight
