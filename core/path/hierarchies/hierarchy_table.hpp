// What both hierarchies have in common: each is built for one set of movement rules.
#pragma once

#include "core/path/movement/steps.hpp"
#include "core/path/search/algorithm.hpp"

namespace gridlight::path {

class HierarchyTable : public Table {
 public:
  HierarchyTable(MapTables& owner, const Plan& plan)
      : Table(owner), portals_(plan.portals.begin(), plan.portals.end()) {
    follow(plan);
  }

  bool serves(const Plan& plan) const {
    return plan.steps == plan_.steps && plan.diagonal_cost == plan_.diagonal_cost &&
           plan.turn_cost == plan_.turn_cost && (plan.turn_cost == 0 || plan.facing == plan_.facing) &&
           std::ranges::equal(plan.portals, portals_);
  }

  // The latest query's plan, with its costs in kDecimalUnit, so that no edit changes the unit of what is stored.
  const Plan& plan() const { return plan_; }

  // Before it is built: whether the limit allows so much beside the map's moves. If not, the call says what it needs.
  bool can_fit(uint64_t bytes) const {
    owner_.bytes_needed = bytes + uint64_t{2} * map_.extent.area() + MemoryBudget::kMegabyte;
    return owner_.bytes_needed <= owner_.memory().limit();
  }

  // For an algorithm's descriptor.
  template <class Hierarchy>
  static void list_tables(const SearchSetup& setup, TableList& tables) {
    auto& table = setup.map.table<Hierarchy>(setup.plan);
    table.follow(setup.plan);
    tables.push_back(&Moves::of(setup.map, setup.plan));
    if (CostBands* bands = cost_bands_of(setup.map, table.plan())) tables.push_back(bands);
    tables.push_back(&table);
  }

  // The automatic choice takes a hierarchy only once prepare() has built it.
  template <class Hierarchy, int kRating>
  static int rating(const MapTables& map, const Plan& plan) {
    const Hierarchy* const table = map.find_table<Hierarchy>(plan);
    return table != nullptr && table->is_chosen ? kRating : 0;
  }

 private:
  void follow(const Plan& plan) {
    plan_ = plan;
    plan_.portals = portals_;
    plan_.has_decimal_costs = true;
  }

  std::vector<Portal> portals_;
  Plan plan_;
};

}  // namespace gridlight::path
