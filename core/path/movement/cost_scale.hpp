// The units in which a plan counts costs, and how large its costs are.
#pragma once

#include "core/path/model/plan.hpp"
#include "core/path/tables/cost_bands.hpp"

namespace gridlight::path {

// Null where every cost is from 1 to 9 and no rule applies: the least is then taken to be 1.
inline CostBands* cost_bands_of(MapTables& map, const Plan& plan) {
  return plan.has_decimal_costs && plan.has(kCosts) ? &map.table<CostBands>() : nullptr;
}

struct CostScale {
  // The bands are current.
  CostScale(MapTables& map, const Plan& plan)
      : unit(plan.has_decimal_costs ? kDecimalUnit : kStraight), bands_(cost_bands_of(map, plan)) {}

  // A straight step into a cell, where this share of the cells are cheaper.
  Cost step_at(double share) const { return bands_ == nullptr ? unit : scaled(unit, bands_->quantile(share)); }
  double length_of(Cost cost) const { return as_double(cost) / as_double(unit); }

  Cost unit;  // What a cost of 1 comes to.

 private:
  const CostBands* bands_;
};

}  // namespace gridlight::path
