#include "core/regions/labelling.hpp"

#include "core/grid/direction.hpp"
#include "core/map/solvers/disjoint_sets.hpp"

namespace gridlight::regions {
namespace {

constexpr int32_t kStretchCells = 256;

// The first two share a side with a cell, and the last two a corner.
constexpr Point kPassedNeighbours[]{{-1, 0}, {0, -1}, {-1, -1}, {1, -1}};

class CellScan {
 public:
  CellScan(const Map& map, int neighbours, Regions& regions, MemoryBudget& memory, bool naive)
      : map_(map),
        passed_(kPassedNeighbours, neighbours / 2),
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
  std::span<const Point> passed_;
  Regions& regions_;
  DisjointSets sets_;
  Buffer<int32_t> depths_;
  int32_t deepest_ = 0;
};

class Flood {
 public:
  Flood(const Map& map, int neighbours, Regions& regions, MemoryBudget& memory)
      : map_(map), turn_(8 / neighbours), regions_(regions), queue_(memory) {}

  bool start() { return regions_.labels.assign(map_.extent.area(), kNoRegion); }
  bool is_done() const { return scanned_ == map_.extent.area() && head_ == queue_.size(); }

  // False if memory ran out.
  bool advance(auto listener) {
    for (int32_t step = 0; step < kStretchCells && !is_done(); ++step) {
      if (!queue_.make_room(8)) return false;
      if (head_ < queue_.size()) {
        if (head_ == layer_end_) start_layer();
        spread(queue_[head_++], listener);
      } else if (const int32_t cell = scanned_++; map_.walls[cell] == 0 && regions_.labels[cell] == kNoRegion) {
        if (!regions_.sizes.push(0)) return false;
        queue_.clear();
        head_ = layer_end_ = 0;
        steps_ = -1;
        claim(kStart, cell, -1, listener);
      }
    }
    return true;
  }

 private:
  void start_layer() {
    layer_end_ = queue_.size();
    ++steps_;
  }

  void spread(int32_t cell, auto listener) {
    ++regions_.expanded;
    tell(kTake, cell, -1, listener);
    const Point here = map_.extent.point(cell);
    for (int direction = 0; direction < 8; direction += turn_) {
      const Point next = here + kSteps[direction];
      if (map_.is_open(next) && regions_.labels[map_.extent.index(next)] == kNoRegion) {
        claim(kReach, map_.extent.index(next), cell, listener);
      }
    }
  }

  void claim(EventType type, int32_t cell, int32_t from, auto listener) {
    regions_.labels[cell] = regions_.count() - 1;
    ++regions_.sizes.back();
    queue_.push_in_room(cell);
    tell(type, cell, from, listener);
  }

  void tell(EventType type, int32_t cell, int32_t from, auto listener) const {
    const auto steps = static_cast<float>(type == kTake ? steps_ : steps_ + 1);
    listener.record(
        {type, cell, from, cell, steps, 0, static_cast<int32_t>(queue_.size() - head_), regions_.count() - 1});
  }

  const Map& map_;
  int turn_;  // From one direction to the next, in eighths.
  Regions& regions_;
  Buffer<int32_t> queue_;
  size_t head_ = 0;
  size_t layer_end_ = 0;
  int32_t steps_ = 0;  // From the first cell of the region to the layer being taken.
  int32_t scanned_ = 0;
};

}  // namespace

Task<bool> union_find(Run& run, const Map& map, int neighbours, Regions& regions, Forest& forest) {
  CellScan scan(map, neighbours, regions, run.memory, forest.naive);
  if (!scan.start()) co_return false;
  const int32_t area = map.extent.area();
  // A naive find can be as long as a row, so its stretches are short.
  const int32_t stretch = forest.naive ? kStretchCells / 8 : kStretchCells;
  for (int32_t cell = 0; cell < area; cell += stretch) {
    run.with_listener([&](auto listener) { scan.join(cell, std::min(cell + stretch, area), listener); });
    const int64_t hops = scan.hops() - forest.hops;
    forest.hops += hops;
    if (run.spend(stretch + hops / 16)) co_await run.pause(stats_of(regions, forest));
  }
  for (int32_t cell = 0; cell < area; cell += kStretchCells) {
    if (!scan.label(cell, std::min(cell + kStretchCells, area))) co_return false;
    if (run.spend(kStretchCells / 4)) co_await run.pause(stats_of(regions, forest));
  }
  forest.depth = scan.deepest();
  co_return true;
}

Task<bool> flood_fill(Run& run, const Map& map, int neighbours, Regions& regions) {
  Flood flood(map, neighbours, regions, run.memory);
  if (!flood.start()) co_return false;
  while (!flood.is_done()) {
    if (!run.with_listener([&](auto listener) { return flood.advance(listener); })) co_return false;
    if (run.spend(kStretchCells)) co_await run.pause(stats_of(regions));
  }
  co_return true;
}

}  // namespace gridlight::regions
