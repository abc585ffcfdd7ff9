// The steps that a unit can take under any rules: hexagons, wrapped edges, thin walls, arrows and its own size. Each
// cell's are worked out when they are first asked for, and kept.
#pragma once

#include "core/path/plan.hpp"
#include "core/path/tables/table.hpp"

namespace gridlight::path {

class StepTable final : public Table {
 public:
  StepTable(const Map& map, const Geometry& geometry, MemoryBudget& memory) : Table(map, geometry), known_(memory) {}

  // It takes no time, so it is no task.
  [[nodiscard]] bool prepare() { return ready || (ready = known_.assign_zeros(map_.extent.area())); }
  void cell_changed(const CellChange& change) override;
  void drop() override;

  // The cell that way, whatever stands there; nothing beyond the edge, and at a hexagon's corner.
  std::optional<Point> neighbour(Point at, Direction direction) const;
  // Whether no thin wall or one-way edge stops any of the unit's cells from going straight that way.
  bool crosses(Point at, Direction side) const;
  // Whether the unit can stand with its top left there. For a unit of one cell, the table need not be prepared.
  bool fits(Point at) { return rules.unit_size == 1 ? map_.walls[geometry_.cell(at)] == 0 : large_unit_fits(at); }
  Directions moves_from(Point at);

  StepRules rules;

 private:
  // In an entry, above the moves.
  static constexpr uint16_t kMovesKnown = 1 << 8;
  static constexpr uint16_t kFitKnown = 1 << 9;
  static constexpr uint16_t kFits = 1 << 10;

  bool large_unit_fits(Point at);
  bool can_step(Point at, Direction direction);

  Buffer<uint16_t> known_;
};

}  // namespace gridlight::path
