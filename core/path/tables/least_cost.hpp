// The cost of the cheapest open cell, by which an estimate scales.
#pragma once

#include "core/path/tables/table.hpp"

namespace gridlight::path {

// Costs are counted in narrow bands, so that when the last cheapest cell changes, the next cheapest is nearly always
// known without another look at the map.
class LeastCost final : public Table {
 public:
  LeastCost(const Map& map, const Geometry& geometry, MemoryBudget& memory) : Table(map, geometry), bands_(memory) {}

  Task<bool> prepare(Context& context, Preparation& progress);
  void cell_changed(const CellChange& change) override;
  void drop() override;

  double value() const;

 private:
  struct Band {
    int32_t cells;
    int32_t cheapest_cells;
    double least;
  };

  Band& band_of(double cost);
  void add(double cost);

  Buffer<Band> bands_;
};

}  // namespace gridlight::path
