// For each cell, the directions in which a unit can step from it. Corners, hexagons, wrapped edges, thin walls, arrows
// and the unit's size are all settled here, so that a search only reads a byte.
#pragma once

#include "core/path/model/plan.hpp"
#include "core/path/tables/changed_areas.hpp"
#include "core/path/tables/map_tables.hpp"

namespace gridlight::path {

class Moves final : public Table {
 public:
  struct Key {
    StepRules rules;
    bool reversed = false;  // It holds the directions of the neighbours that can step to the cell.
  };

  // Going `backward` needs a table of its own only where some steps are one-way.
  static Moves& of(MapTables& map, const Plan& plan, bool backward = false) {
    return map.table<Moves>(Key{plan.steps, backward && plan.has(kThinWalls | kOneWayCells)});
  }

  Moves(MapTables& owner, Key key) : Table(owner), from(owner.memory()), key_(key), misfits_(owner.memory()) {}

  bool serves(Key key) const { return key.rules == key_.rules && key.reversed == key_.reversed; }
  Task<bool> update(Context& context, Preparation& progress) override;
  bool cell_changed(const CellChange& change) override;

  // By cell: 0 if the unit can stand with its top left there.
  const uint8_t* blocked() const { return key_.rules.unit_size == 1 ? map_.wall_bytes() : misfits_.data(); }

  Buffer<uint8_t> from;  // A blocked cell has no moves.

 private:
  // Works out the moves of an area within the map.
  void fill(Box area);

  Key key_;
  Buffer<uint8_t> misfits_;
  ChangedAreas changed_;
};

}  // namespace gridlight::path
