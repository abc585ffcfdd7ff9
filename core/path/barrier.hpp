// Why there is no path.
#pragma once

#include "core/path/endpoints.hpp"

namespace gridlight::path {

struct Barrier : Outcome {
  // The fewest whose removal would join the start to a goal. None if that would not do, and under the rules that a wall
  // count cannot follow: portals, and a unit of several cells.
  std::vector<Point> walls;
  Array<uint8_t> sides;  // By cell: 1 where the start can get to, and else 2 where a goal can be reached from.
};

Task<Expected<void>> find_barrier(Context& context, PreparedMap& whole, const Endpoints& given, const Rules& rules,
                                  Barrier& result);

}  // namespace gridlight::path
