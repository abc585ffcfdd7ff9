// Breadth first, from each floor cell that has no label yet. In its events `detail` is the region.
#include "core/map/joins.hpp"
#include "core/regions/algorithms.hpp"

namespace gridlight::regions {
namespace {

constexpr int32_t kStretchCells = 256;

class Flood {
 public:
  Flood(const Map& map, RegionQuery query, Regions& regions, MemoryBudget& memory)
      : map_(map),
        joins_(map, query),
        most_neighbours_(8 + 2 * query.portals.size()),
        regions_(regions),
        queue_(memory) {}

  bool start() { return regions_.labels.assign(map_.extent.area(), kNoRegion); }
  bool is_done() const { return scanned_ == map_.extent.area() && head_ == queue_.size(); }

  // False if memory ran out.
  bool advance(auto listener) {
    for (int32_t step = 0; step < kStretchCells && !is_done(); ++step) {
      if (!queue_.make_room(most_neighbours_)) return false;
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
    report(kTake, cell, -1, listener);
    const Point here = map_.extent.point(cell);
    const auto offer = [&](int32_t next) {
      if (next >= 0 && regions_.labels[next] == kNoRegion) claim(kReach, next, cell, listener);
    };
    for (int direction = 0; direction < 8; direction += joins_.uses_corners ? 1 : 2)
      offer(joins_.beside(here, Direction(direction)));
    for (const auto* link = joins_.portals.first_from(cell); link != nullptr; link = joins_.portals.after(*link)) {
      offer(static_cast<int32_t>(link->to));
    }
  }

  void claim(EventType type, int32_t cell, int32_t from, auto listener) {
    regions_.labels[cell] = regions_.count() - 1;
    ++regions_.sizes.back();
    queue_.push_in_room(cell);
    report(type, cell, from, listener);
  }

  void report(EventType type, int32_t cell, int32_t from, auto listener) const {
    const auto steps = static_cast<float>(type == kTake ? steps_ : steps_ + 1);
    listener.record(
        {type, cell, from, cell, steps, 0, static_cast<int32_t>(queue_.size() - head_), regions_.count() - 1});
  }

  const Map& map_;
  Joins joins_;
  size_t most_neighbours_;
  Regions& regions_;
  Buffer<int32_t> queue_;
  size_t head_ = 0;
  size_t layer_end_ = 0;
  int32_t steps_ = 0;  // From the first cell of the region to the layer being expanded.
  int32_t scanned_ = 0;
};

Task<bool> start(Context& context, const Map& map, RegionQuery query, Regions& regions, Stats& stats) {
  Flood flood(map, query, regions, context.memory);
  if (!flood.start()) co_return false;
  while (!flood.is_done()) {
    if (!context.with_tracing([&](auto listener) { return flood.advance(listener); })) co_return false;
    stats.expanded = regions.expanded;
    if (context.spend(kStretchCells)) co_await context.pause();
  }
  co_return true;
}

}  // namespace

constinit const Algorithm kFloodFill{{.name = "flood-fill",
                                      .help = "Runs a breadth-first search from each unlabelled cell",
                                      .label = "Flood fill",
                                      .order = Order::Queue,
                                      .steps = "frontier",
                                      .solution = "regions"},
                                     start};

}  // namespace gridlight::regions
