// Something prepared from a map. It is made when a plan first needs it, follows the map's changes as far as that is
// cheap, and can be dropped at any time between queries.
//
// Each has a `prepare` task, which is false if the memory budget does not allow it. One that was cut short is simply
// begun again.
#pragma once

#include "core/map/map.hpp"
#include "core/path/geometry.hpp"
#include "core/path/result.hpp"
#include "core/run/context.hpp"

namespace gridlight::path {

// A cell that is no longer as it was.
struct CellChange {
  Point at;
  bool was_open;
  double old_cost;
  bool turned_over;  // It has become a wall, or stopped being one.
};

class Table {
 public:
  Table(const Map& map, const Geometry& geometry) : map_(map), geometry_(geometry) {}
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;

  // Told only while it is ready. Those that are mended before the next query need not listen: see changes.hpp.
  virtual void cell_changed(const CellChange& /*change*/) {}
  // Gives its memory back.
  virtual void drop() = 0;

  bool ready = false;

 protected:
  ~Table() = default;

  const Map& map_;
  const Geometry& geometry_;
};

}  // namespace gridlight::path
