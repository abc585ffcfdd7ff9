// What every query about regions is checked for.
#pragma once

#include "core/text/error.hpp"

namespace gridlight::regions {

inline Expected<void> check_neighbours(int neighbours) {
  if (neighbours == 4 || neighbours == 8) return {};
  return bad_input({}, concat({neighbours, " neighbours"}), "4 or 8");
}

}  // namespace gridlight::regions
