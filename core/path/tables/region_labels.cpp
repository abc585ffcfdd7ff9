#include "core/path/tables/region_labels.hpp"

namespace gridlight::path {

Task<bool> RegionLabels::prepare(Context& context, StepRules rules) {
  if (serve(rules) && are_exact()) co_return true;
  drop();
  neighbours_ = neighbours_for(rules);
  hex_ = rules.hex;
  revision_ = map_.revision;
  wasted_ = 0;
  ready = co_await find_regions(context, map_, {.neighbours = neighbours_, .hex = hex_}, regions);
  if (!ready) drop();
  co_return ready;
}

// The labels stay safe to use unless the cell joins two of them. A new wall may split a region, but joins nothing.
void RegionLabels::cell_changed(const CellChange& change) {
  if (!change.turned_over || change.was_open) return;
  int32_t& label = regions.labels[geometry_.cell(change.at)] = kNoRegion;
  for (int direction = 0; direction < 8; direction += 8 / neighbours_) {
    const Point next = change.at + kSteps[direction];
    if (!map_.is_open(next)) continue;
    ready &= label == kNoRegion || label == of(next);
    label = of(next);
  }
  if (label == kNoRegion) label = 0;
}

void RegionLabels::drop() {
  ready = false;
  regions.labels.release();
  regions.sizes.release();
}

}  // namespace gridlight::path
