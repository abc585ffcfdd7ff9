// Something that a map keeps between queries: a table prepared from it, or an algorithm's own state. MapTables makes it
// when it is first asked for, tells it of every edit, and may destroy it at any time between queries.
#pragma once

#include "core/map/map.hpp"
#include "core/path/model/geometry.hpp"
#include "core/path/model/result.hpp"
#include "core/run/context.hpp"

namespace gridlight::path {

class MapTables;

// A cell that is no longer as it was.
struct CellChange {
  Point at;
  bool was_open;
  double old_cost;
  bool toggled;                // It has become a wall, or stopped being one.
  bool exits_changed = false;  // Its arrow, or one of its sides.
};

// A type of table has a constructor that takes the MapTables and then its key, if it has one. With a key, it also has
// `bool serves(key) const`.
class Table {
 public:
  explicit Table(MapTables& owner);
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;
  virtual ~Table() = default;

  // Builds the table; or if it `is_built`, repairs it. It runs before a query whenever the table is not `is_current`,
  // and again if it was cut short. False if the memory budget does not allow it.
  virtual Task<bool> update(Context& context, Preparation& progress);
  // Told after each edit, once the table is built. It follows the edit, or clears `is_current` to do so in update(), or
  // returns false to be dropped.
  virtual bool cell_changed(const CellChange& change) = 0;
  // Told once the last cell of an edit has changed, for work that must not depend on when the next query comes. False
  // to be dropped.
  virtual bool edit_ended() { return true; }
  // For one that has tables of its own, when the map drops others and keeps this one.
  virtual void drop_tables(bool /*spares_chosen*/) {}

  bool is_built = false;
  bool is_current = false;
  bool is_chosen = false;  // prepare() asked for it. Only such a table may sway the automatic choice of algorithm.
  bool is_input = false;   // It cannot be built again, so it is never dropped to make room.

 protected:
  MapTables& owner_;
  const Map& map_;
  const Geometry& geometry_;
};

}  // namespace gridlight::path
