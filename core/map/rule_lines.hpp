// The `;` lines of a map's text that hold what its symbols cannot: hexagons, portals, real costs and thin walls.
#pragma once

#include "core/map/map.hpp"
#include "core/text/document.hpp"

namespace gridlight {

// The symbols of cells that can be left only one way, by its side.
inline constexpr std::string_view kArrows = "^>v<";

// Applies such lines to the map, and takes them out of the body's comments. One whose value does not begin as a rule's
// would is an ordinary comment.
Expected<void> read_rule_lines(Body& body, Map& map);
std::string write_rule_lines(const Map& map);

}  // namespace gridlight
