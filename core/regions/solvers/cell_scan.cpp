#include "core/regions/solvers/cell_scan.hpp"

#include "core/map/joins.hpp"
#include "core/map/solvers/disjoint_sets.hpp"

namespace gridlight::regions {
namespace {

constexpr int32_t kStretchCells = 256;

// The orders in which a cell's neighbours are tried. Those that the scan has passed come first; the others matter only
// over a wrapped edge.
constexpr Direction kSquareOrder[]{kWest, kNorth, kNorthWest, kNorthEast, kEast, kSouthEast, kSouth, kSouthWest};
constexpr Direction kHexOrder[]{kSouthWest, kWest, kNorthWest, kNorth, kNorthEast, kEast, kSouthEast, kSouth};

class CellScan {
 public:
  CellScan(const Map& map, RegionQuery query, Regions& regions, MemoryBudget& memory, bool naive)
      : map_(map),
        joins_(map, query),
        order_(query.hex == Hex::None ? kSquareOrder : kHexOrder,
               joins_.adjacency.is_uniform() ? query.neighbours / 2 : 8),
        regions_(regions),
        sets_(memory, naive),
        depths_(memory) {}

  bool start() {
    const int32_t area = map_.extent.area();
    return sets_.make_room(area) && regions_.labels.resize(area) && depths_.resize(area);
  }

  void join(int32_t begin, int32_t end, auto listener) {
    for (int32_t cell = begin; cell < end; ++cell) {
      regions_.labels[cell] = kNoRegion;
      if (map_.walls[cell] != 0) continue;
      ++regions_.expanded;
      sets_.add(cell, cell, listener);
      const Point here = map_.extent.point(cell);
      const auto join_passed = [&](int32_t other) {
        if (other >= 0 && other < cell) sets_.unite(cell, other, cell, listener);
      };
      for (const Direction direction : order_) join_passed(joins_.beside(here, direction));
      for (const auto* link = joins_.portals.first_from(cell); link != nullptr; link = joins_.portals.after(*link)) {
        join_passed(static_cast<int32_t>(link->to));
      }
    }
  }

  // Reads the forest without changing it. A walk up ends at the first cell that has its label and depth, and gives
  // them to the cells that it passed, so all the walks together pass each cell twice.
  bool label(int32_t begin, int32_t end) {
    Buffer<int32_t>& labels = regions_.labels;
    for (int32_t cell = begin; cell < end; ++cell) {
      if (map_.walls[cell] != 0) continue;
      int32_t top = cell;
      int32_t depth = 0;
      for (; labels[top] == kNoRegion && sets_.parent(top) != top; ++depth) top = sets_.parent(top);
      if (labels[top] == kNoRegion) {
        labels[top] = regions_.count();
        depths_[top] = 0;
        if (!regions_.sizes.push(0)) return false;
      }
      depth += depths_[top];
      deepest_ = std::max(deepest_, depth);
      for (int32_t below = cell; below != top; below = sets_.parent(below)) {
        labels[below] = labels[top];
        depths_[below] = depth--;
      }
      ++regions_.sizes[labels[top]];
    }
    return true;
  }

  int64_t hops() const { return sets_.hops(); }
  int32_t deepest() const { return deepest_; }

 private:
  const Map& map_;
  Joins joins_;
  std::span<const Direction> order_;
  Regions& regions_;
  DisjointSets sets_;
  Buffer<int32_t> depths_;
  int32_t deepest_ = 0;
};

}  // namespace

Task<bool> scan_cells(Context& context, const Map& map, RegionQuery query, bool naive, Regions& regions, Stats& stats) {
  CellScan scan(map, query, regions, context.memory, naive);
  if (!scan.start()) co_return false;
  const int32_t area = map.extent.area();
  // A naive find can be as long as a row, so its stretches are short.
  const int32_t stretch = naive ? kStretchCells / 8 : kStretchCells;
  for (int32_t cell = 0; cell < area; cell += stretch) {
    const int64_t hops_before = scan.hops();
    context.with_tracing([&](auto listener) { scan.join(cell, std::min(cell + stretch, area), listener); });
    stats.expanded = regions.expanded;
    stats.hops = scan.hops();
    if (context.spend(stretch + (scan.hops() - hops_before) / 16)) co_await context.pause();
  }
  for (int32_t cell = 0; cell < area; cell += kStretchCells) {
    if (!scan.label(cell, std::min(cell + kStretchCells, area))) co_return false;
    if (context.spend(kStretchCells / 4)) co_await context.pause();
  }
  stats.depth = scan.deepest();
  co_return true;
}

}  // namespace gridlight::regions
