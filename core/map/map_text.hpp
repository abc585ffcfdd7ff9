// Maps as text: plain, a matrix, CSV, a dump and Moving AI in; plain out.
#pragma once

#include "core/map/map.hpp"
#include "core/map/map_options.hpp"
#include "core/text/document.hpp"

namespace gridlight {

Expected<Map> read_map(const Document& document, const Options& options, Notes& notes);
std::string write_map(const Map& map);

// Whether the options, or the text read as a map, name a start or a goal.
bool has_endpoints(const Document& document, const Options& options);
// Whether the text is a map whatever it looks like: it has a Moving AI header, or an option says what its walls are.
bool is_declared_map(const Document& document, const Options& options);

}  // namespace gridlight
