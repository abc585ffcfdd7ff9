#include "core/map/joins.hpp"

#include "core/map/set_events.hpp"

namespace gridlight {
namespace {

// Union-find over runs of cells, which end at thin walls too. Until the end, a cell's label is that of its run.
class JoinedRuns {
 public:
  JoinedRuns(Context& context, const Map& map, const RegionQuery& query, Regions& regions)
      : joins_(map, query),
        extent_(map.extent),
        wraps_(query.wrap != Wrap::None),
        listener_{query.shown ? context.listener : nullptr},
        regions_(regions),
        parent_(context.memory) {}

  bool scan_row(int32_t y) {
    if (!parent_.make_room(extent_.width) || !regions_.sizes.make_room(extent_.width)) return false;
    const uint8_t* const blocked = joins_.blocked + y * extent_.width;
    int32_t* const labels = &regions_.labels[y * extent_.width];
    for (int32_t x = 0; x < extent_.width;) {
      const int32_t first = x++;
      labels[first] = kNoRegion;
      if (blocked[first] != 0) continue;
      while (x < extent_.width && blocked[x] == 0 && !joins_.is_walled({x, y}, kWest)) ++x;
      std::fill(labels + first, labels + x, label_run(y, first, x));
    }
    return true;
  }

  // Once all rows are scanned: joins the row's cells over the map's edges.
  void join_over_edges(int32_t y) {
    for (Point at{0, y}; wraps_ && at.x < extent_.width; ++at.x) {
      if (!joins_.adjacency.is_on_border(at)) at.x = extent_.width - 1;
      for (const Direction direction : kAllDirections) {
        if (!extent_.contains(at + step_of(direction))) join(extent_.index(at), joins_.beside(at, direction));
      }
    }
  }

  void join(int32_t cell, int32_t other) {
    if (other >= 0 && (joins_.blocked[cell] | joins_.blocked[other]) == 0) {
      unite(regions_.labels[cell], regions_.labels[other], cell);
    }
  }

  // A label's parent is smaller than it, and so has its region's number already.
  void number_labels() {
    Buffer<int32_t>& sizes = regions_.sizes;
    int32_t count = 0;
    for (int32_t label = 0; label < static_cast<int32_t>(parent_.size()); ++label) {
      parent_[label] = parent_[label] == label ? count++ : parent_[parent_[label]];
      const int32_t size = std::exchange(sizes[label], 0);
      sizes[parent_[label]] += size;
    }
    sizes.truncate(count);
  }

  void paint_row(int32_t y) {
    for (int32_t& label : std::span(&regions_.labels[y * extent_.width], extent_.width)) {
      if (label != kNoRegion) label = parent_[label];
    }
  }

 private:
  // The run takes the label of the first run above that it is joined to, or a new one.
  int32_t label_run(int32_t y, int32_t first, int32_t end) {
    const int32_t cell = y * extent_.width + first;
    const int reach = joins_.uses_corners ? 1 : 0;
    int32_t label = kNoRegion;
    int32_t last = kNoRegion;
    for (int32_t x = std::max(first - reach, 0); y > 0 && x < std::min(end + reach, extent_.width); ++x) {
      const int32_t above = (y - 1) * extent_.width + x;
      const int32_t other = regions_.labels[above];
      if (other == kNoRegion || other == last || !touches(above, {x, y}, first, end)) continue;
      if (std::exchange(last, other) == kNoRegion) {
        tell(kTake, label = other, other, cell, end - first);
      } else {
        unite(label, other, cell);
      }
    }
    if (label == kNoRegion) {
      parent_.push_in_room(label = static_cast<int32_t>(parent_.size()));
      regions_.sizes.push_in_room(0);
      ++set_count_;
      tell(kTake, label, -1, cell, end - first);
    }
    regions_.sizes[label] += end - first;
    ++regions_.expanded;
    return label;
  }

  bool touches(int32_t above, Point below, int32_t first, int32_t end) const {
    for (int32_t x = std::max(below.x - 1, first); x < std::min(below.x + 2, end); ++x) {
      for (int turn = -1; turn <= 1; ++turn) {
        if (joins_.beside({x, below.y}, turned(kNorth, turn)) == above) return true;
      }
    }
    return false;
  }

  int32_t root_of(int32_t label) {
    while (parent_[label] != label) label = parent_[label] = parent_[parent_[label]];
    return label;
  }

  void unite(int32_t a, int32_t b, int32_t cell) {
    const int32_t root_a = root_of(a);
    const int32_t root_b = root_of(b);
    if (root_a == root_b) return;
    parent_[std::max(root_a, root_b)] = std::min(root_a, root_b);
    --set_count_;
    tell(kUnite, std::max(root_a, root_b), std::min(root_a, root_b), cell, 0);
  }

  void tell(int32_t type, int32_t node, int32_t parent, int32_t cell, int32_t detail) const {
    listener_.record({type, node, parent, cell, 0, 0, set_count_, detail});
  }

  Joins joins_;
  Extent extent_;
  bool wraps_;
  MaybeTracer listener_;
  Regions& regions_;  // Until the labels are numbered, its sizes go by label.
  Buffer<int32_t> parent_;
  int32_t set_count_ = 0;
};

}  // namespace

// Two cells that meet at a corner are joined unless thin walls block both routes around it.
int32_t Joins::beside_by_rules(Point at, Direction direction) const {
  const auto next = adjacency.neighbour(at, direction);
  if (!next || blocked[map_.extent.index(*next)] != 0) return -1;
  const auto is_route_walled = [&](int turn) {
    return is_walled(at, turned(direction, turn)) || is_walled(*next, turned(direction, 4 - turn));
  };
  const bool is_separated =
      is_diagonal(direction) ? is_route_walled(-1) && is_route_walled(1) : is_walled(at, direction);
  return is_separated ? -1 : map_.extent.index(*next);
}

Task<bool> find_joined_regions(Context& context, const Map& map, RegionQuery query, Regions& regions) {
  const auto [width, height] = map.extent;
  JoinedRuns scan(context, map, query, regions);
  regions.sizes.clear();
  regions.expanded = 0;
  if (!regions.labels.resize(map.extent.area())) co_return false;
  for (int32_t row = 0; row < 3 * height; ++row) {
    if (row == 2 * height) {
      for (const Portal& portal : query.portals) scan.join(map.extent.index(portal.from), map.extent.index(portal.to));
      scan.number_labels();
    }
    if (row >= 2 * height) {
      scan.paint_row(row % height);
    } else if (row >= height) {
      scan.join_over_edges(row % height);
    } else if (!scan.scan_row(row)) {
      co_return false;
    }
    if (context.spend(width / 8 + 1)) co_await context.pause();
  }
  co_return true;
}

}  // namespace gridlight
