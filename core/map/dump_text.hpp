// A map as a game dumps it, in symbols of its own.
#pragma once

#include "core/map/map.hpp"
#include "core/map/wall_rule.hpp"
#include "core/text/document.hpp"

namespace gridlight {

// Any symbol may be a cell of a dump, so a title is told by having symbols that no row has.
std::string dump_alphabet(const Document& document, const WallRule& rule);
// A lone S with a lone G or E. Where there are several, they are more likely to be monsters.
bool dump_has_endpoints(const Body& body, const WallRule& rule);
Expected<Map> read_dump(const Body& body, const WallRule& rule, Notes& notes);

}  // namespace gridlight
