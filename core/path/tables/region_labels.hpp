// Cells with different labels are apart, so a query between them needs no search. While the labels are exact, and no
// rule hinders a step, cells with the same label are joined.
#pragma once

#include "core/map/regions.hpp"
#include "core/path/plan.hpp"
#include "core/path/tables/table.hpp"

namespace gridlight::path {

class RegionLabels final : public Table {
 public:
  RegionLabels(const Map& map, const Geometry& geometry, MemoryBudget& memory)
      : Table(map, geometry), regions(memory) {}

  // Makes them exact, unless they are.
  Task<bool> prepare(Context& context, StepRules rules);
  void cell_changed(const CellChange& change) override;
  void drop() override;

  bool serve(const StepRules& rules) const {
    return ready && neighbours_ == neighbours_for(rules) && hex_ == rules.hex;
  }
  bool are_exact() const { return revision_ == map_.revision; }
  // For a search that the labels let through in vain. True once such searches have cost as much as new labels would.
  bool are_outdated_by(int64_t expanded) { return !are_exact() && (wasted_ += expanded) >= map_.extent.area() / 64; }
  int32_t of(Point at) const { return regions.labels[geometry_.cell(at)]; }

  Regions regions;

 private:
  // Under any other rule, a diagonal step can be made as two straight ones.
  static int neighbours_for(const StepRules& rules) {
    return rules.diagonal == Diagonal::Any || rules.hex != Hex::None ? 8 : 4;
  }

  int neighbours_ = 4;
  Hex hex_ = Hex::None;
  uint32_t revision_ = 0;
  int64_t wasted_ = 0;
};

}  // namespace gridlight::path
