// No path joins cells with different labels, so a query between them needs no search. While the labels are current, and
// the plan is reversible, a path joins any two cells with the same label.
#pragma once

#include "core/map/regions.hpp"
#include "core/path/model/plan.hpp"
#include "core/path/tables/map_tables.hpp"

namespace gridlight::path {

class RegionLabels final : public Table {
 public:
  RegionLabels(MapTables& owner, const Plan& plan);

  bool serves(const Plan& plan) const;
  Task<bool> update(Context& context, Preparation& progress) override;
  bool cell_changed(const CellChange& change) override;

  // They need not be current for that: a new wall may split a region, but joins nothing.
  bool can_rule_out() const { return is_built && !may_be_joined_; }
  // For a search that failed. True once such searches have cost as much as new labels would.
  bool are_outdated_by(int64_t expanded) { return !is_current && (wasted_ += expanded) >= map_.extent.area() / 64; }
  int32_t of(Point at) const { return regions.labels[geometry_.cell(at)]; }
  // For labels that were made without portals: by label + 1, whether these one-way portals may lead there from a cell.
  std::string regions_reached(Point start, std::span<const Portal> portals) const;

  Regions regions;

 private:
  void label_opened_cell(Point at);

  StepRules rules_;
  std::vector<Portal> portals_;
  bool may_be_joined_ = false;
  int64_t wasted_ = 0;
};

}  // namespace gridlight::path
