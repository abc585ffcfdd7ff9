// Where cells have changed since a table was last updated, so that it is repaired there once, however many edits
// there were.
#pragma once

#include <vector>

#include "core/path/model/box.hpp"

namespace gridlight::path {

struct ChangedAreas {
  // False once there are so many that it would be quicker to build the table again.
  [[nodiscard]] bool add(Point cell);

  std::vector<Box> boxes;
};

}  // namespace gridlight::path
