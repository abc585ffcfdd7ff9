// The map as a walker in fog believes it to be: floor that costs 1, except where it has seen otherwise.
#pragma once

#include "core/path/movement/field_of_view.hpp"
#include "core/path/prepared_map.hpp"

namespace gridlight::path {

class KnownMap {
 public:
  // `truth` is the map under the walker's terrain costs, and `scenery` the one whose walls block its view.
  KnownMap(const Map& truth, const Map& scenery, const Plan& plan, MemoryBudget& memory);

  // Learns the cells in view, and all that the walker's next move could enter or pass. False if memory is short.
  [[nodiscard]] bool look(Point from, double sight);

  PreparedMap& prepared() { return prepared_; }

  // Of the last look.
  Buffer<int32_t> new_cells;
  int32_t surprises = 0;  // How many of those were not as it assumed.
  int64_t work = 0;

 private:
  bool add_unit(Point corner, bool with_neighbours);
  bool learn(Point cell);

  const Map& truth_;
  const Plan& plan_;
  FieldOfView view_;
  Map cells_;
  PreparedMap prepared_;
  Buffer<uint8_t> is_seen_;
  Buffer<Point> in_view_;
};

}  // namespace gridlight::path
