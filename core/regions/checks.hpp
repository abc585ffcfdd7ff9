// What every query about regions is checked for.
#pragma once

#include "core/map/hex.hpp"
#include "core/text/error.hpp"

namespace gridlight::regions {

inline Expected<void> check_neighbours(int neighbours, Hex hex) {
  if (neighbours == 8 && hex != Hex::None) return refuse("hex cannot be combined with 8 neighbours: a hexagon has six");
  if (neighbours == 4 || neighbours == 8) return {};
  return bad_input({}, concat({neighbours, " neighbours"}), "4 or 8");
}

}  // namespace gridlight::regions
