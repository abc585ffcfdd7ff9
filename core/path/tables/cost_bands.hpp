// How the costs of the floor cells are spread: the least scales a heuristic, and the typical ones size a queue's
// buckets.
#pragma once

#include "core/path/tables/map_tables.hpp"

namespace gridlight::path {

// Costs are counted in narrow bands, so that when the last cheapest cell changes, the next cheapest is nearly always
// known without another look at the map.
class CostBands final : public Table {
 public:
  explicit CostBands(MapTables& owner) : Table(owner), bands_(owner.memory()) {}

  Task<bool> update(Context& context, Preparation& progress) override;
  bool cell_changed(const CellChange& change) override;

  // The cost below which this share of the cells lie, to within a band. For a share of 0 it is the least, exactly.
  double quantile(double share) const;

 private:
  struct Band {
    int32_t cells;
    int32_t cheapest_cells;
    double least;
  };

  Band& band_of(double cost);
  void add(double cost);

  Buffer<Band> bands_;
  int32_t cells_ = 0;
};

}  // namespace gridlight::path
