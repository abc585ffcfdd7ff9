// Maps as text: plain, a matrix, CSV, a dump, a lattice and Moving AI in; plain out.
#pragma once

#include "core/map/map.hpp"
#include "core/map/wall_rule.hpp"
#include "core/text/document.hpp"

namespace gridlight {

Expected<Map> read_map(const Document& document, const WallRule& rule, Notes& notes);
std::string write_map(const Map& map);

// Whether the text, read as a map, names a start or a goal.
bool has_endpoints(const Document& document, const WallRule& rule);
bool is_lattice_with_endpoints(const Document& document);
// Whether its symbols have only one reading: it is a Moving AI map, plain text as write_map() writes it, or a matrix of
// digits with the wall's value given.
bool is_certain_map(const Document& document, const WallRule& rule);
// Whether the text is a map whatever it looks like: it has a Moving AI header, or the rule says what its walls are.
bool is_declared_map(const Document& document, const WallRule& rule);

}  // namespace gridlight
