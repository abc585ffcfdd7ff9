// Mazes of posts and thin walls, as micromouse files and maze generators draw them.
#pragma once

#include "core/map/map.hpp"
#include "core/text/document.hpp"

namespace gridlight {

inline constexpr Syntax kLatticeSyntax{"+oO-^vV"};

// Its first line is posts, `+` or `o`, joined by `-`; and so is its third.
bool is_lattice_map(const Body& body);
bool lattice_has_endpoints(const Body& body);
Expected<Map> read_lattice_map(const Body& body, Notes& notes);

}  // namespace gridlight
