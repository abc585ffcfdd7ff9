#include "core/map/portal_index.hpp"

#include <bit>

namespace gridlight {

// Few slots are taken, so that the test for a cell with no portal is a branch that can be predicted.
PortalIndex::PortalIndex(Extent extent, std::span<const Portal> portals, const uint8_t* blocked, Way way) {
  if (portals.empty()) return;
  shift_ = std::countl_zero(static_cast<uint32_t>(8 * portals.size() + 256));
  heads_.resize(size_t{1} << (32 - shift_));
  for (uint32_t entry = 2 * portals.size(); entry-- > 0;) {
    const bool is_reversed = entry % 2 != 0;
    if (way == (is_reversed ? Way::Forward : Way::Backward)) continue;
    const Portal& portal = portals[entry / 2];
    const uint32_t from = extent.index(is_reversed ? portal.to : portal.from);
    const uint32_t to = extent.index(is_reversed ? portal.from : portal.to);
    if ((blocked[from] | blocked[to]) != 0) continue;
    links_.push_back({from, to, entry / 2, heads_[slot_of(from)]});
    heads_[slot_of(from)] = links_.size();
  }
}

}  // namespace gridlight
