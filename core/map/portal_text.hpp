// Portals as words: `0,0>4,4 1,1>2,2=2.5`. The option and the canonical text write them alike.
#pragma once

#include "core/map/map.hpp"
#include "core/text/document.hpp"

namespace gridlight {

std::optional<Portal> parse_portal(std::string_view word);
// Adds those of the line, each of which must lie on the map.
Expected<void> read_portals(const Line& line, const Map& map, std::vector<Portal>& portals);
// Each with a space before it.
std::string write_portals(std::span<const Portal> portals);

}  // namespace gridlight
