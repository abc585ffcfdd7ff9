#include "core/regions/solvers/cell_scan.hpp"

#include "core/map/solvers/disjoint_sets.hpp"

namespace gridlight::regions {
namespace {

constexpr int32_t kStretchCells = 256;

// The first two share a side with a cell, and the last two a corner.
constexpr Point kPassedNeighbours[]{{-1, 0}, {0, -1}, {-1, -1}, {1, -1}};

class CellScan {
 public:
  CellScan(const Map& map, RegionQuery query, Regions& regions, MemoryBudget& memory, bool naive)
      : map_(map),
        hex_(query.hex),
        passed_(kPassedNeighbours, hex_ == Hex::None ? query.neighbours / 2 : 0),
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
      for (const Point step : passed_) {
        if (map_.is_open(here + step)) sets_.unite(cell, map_.extent.index(here + step), cell, listener);
      }
      if (hex_ != Hex::None) join_hexagon(here, listener);
    }
  }

  [[gnu::noinline]] void join_hexagon(Point here, auto listener) {
    const int32_t cell = map_.extent.index(here);
#pragma GCC unroll 1
    for (int way = kSouthWest; way <= kSouthWest + 4; ++way) {
      const auto next = hex_neighbour(hex_, here, Direction(way % 8));
      if (!next || !map_.is_open(*next) || map_.extent.index(*next) > cell) continue;
      sets_.unite(cell, map_.extent.index(*next), cell, listener);
    }
  }

  // Reads the forest without changing it. A walk up ends at the first cell that has its label and depth, and gives
  // them to the cells on its way, so all the walks together pass each cell twice.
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
  Hex hex_;
  std::span<const Point> passed_;  // Of a square.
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
