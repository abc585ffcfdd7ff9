// Which cells can be reached, and which of those is nearest a goal that cannot.
#pragma once

#include "core/path/search/algorithm.hpp"
#include "core/path/tables/moves.hpp"

namespace gridlight::path {

// Sets `marks` to 1 at each cell that the unit can reach from these, or going `backward`, from which it can reach one
// of them; and to 0 elsewhere. False if the memory budget does not allow it.
Task<bool> flood_from(const SearchSetup& setup, std::span<const Point> cells, bool backward, Buffer<uint8_t>& marks);

// Some cells: those with a mark, or else those with a label.
struct CellSet {
  const uint8_t* marks = nullptr;
  const int32_t* labels = nullptr;
  int32_t label = 0;

  bool has(Cell cell) const { return marks != nullptr ? marks[cell] != 0 : labels[cell] == label; }
};

// Of the set, which holds `start`, the cell nearest any goal in a straight line, which may cross a wrapped edge; of
// equals, the one nearest the start.
Task<Point> nearest_in(Context& context, Extent extent, Wrap wrap, CellSet set, Point start,
                       std::span<const Point> goals);

}  // namespace gridlight::path
