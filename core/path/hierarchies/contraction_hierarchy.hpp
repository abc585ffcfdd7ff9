#pragma once

#include "core/path/hierarchies/hierarchy_table.hpp"
#include "core/path/hierarchies/transit_nodes.hpp"

namespace gridlight::path {

class ContractionHierarchy final : public HierarchyTable, public UpwardGraph {
 public:
  ContractionHierarchy(MapTables& owner, const Plan& plan)
      : HierarchyTable(owner, plan), UpwardGraph(owner.memory()), core(owner.memory(), *this) {}

  // If the graph is there already, as when it was loaded, it works out only the core.
  Task<bool> update(Context& context, Preparation& progress) override;
  // One cell can change any shortcut.
  bool cell_changed(const CellChange& /*change*/) override { return false; }

  Cell cell_at(uint32_t rank) const { return states[rank] % geometry_.extent.area(); }

  TransitNodes core;
};

}  // namespace gridlight::path
