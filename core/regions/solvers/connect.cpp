#include "core/regions/solvers/connect.hpp"

#include "core/grid/direction.hpp"
#include "core/map/solvers/disjoint_sets.hpp"

namespace gridlight::regions {
namespace {

constexpr int32_t kStretchCells = 4096;

// All regions grow into the rock together, a layer of walls at a time, and each wall is labelled with the first to
// reach it. Where two meet there is a tunnel as long as their two depths. They meet in order of length, so digging
// whenever the two are not yet joined is Kruskal's algorithm with nothing to sort (after Mehlhorn, 1988).
class Digger {
 public:
  Digger(Regions& regions, Map& map, Changes& changes, MemoryBudget& memory)
      : map_(map),
        changes_(changes),
        labels_(regions.labels),
        sets_(memory),
        depths_(memory),
        layer_(memory),
        next_layer_(memory),
        later_(memory) {}

  bool start(int32_t region_count) {
    if (!sets_.make_room(region_count) || !depths_.assign_zeros(map_.extent.area())) return false;
    for (int32_t region = 0; region < region_count; ++region) sets_.add(region, 0, Silent{});
    return true;
  }

  bool is_done() const { return sets_.count() <= 1; }

  // False if memory ran out.
  bool advance() {
    for (int32_t step = 0; step < kStretchCells && !is_done(); ++step) {
      // The first layer is every floor cell, and is not listed.
      const size_t layer_size = depth_ == 0 ? labels_.size() : layer_.size();
      if (cursor_ < layer_size) {
        const int32_t cell = depth_ == 0 ? static_cast<int32_t>(cursor_) : layer_[cursor_];
        ++cursor_;
        if ((depth_ > 0 || (labels_[cell] != kNoRegion && depths_[cell] == 0)) && !grow(cell)) return false;
      } else if (!later_.empty()) {
        const Meeting meeting = later_.pop();
        if (!dig(meeting)) return false;
      } else {
        layer_.swap(next_layer_);
        next_layer_.clear();
        cursor_ = 0;
        ++depth_;
      }
    }
    return true;
  }

 private:
  struct Meeting {
    int32_t cell;
    int32_t other;
  };

  // The cells that share a side with one.
  struct Sides {
    Sides(Hex hex, Point here) {
      for (int direction = 0; direction < 8; direction += hex == Hex::None ? 2 : 1) {
        const auto next = hex == Hex::None ? here + kSteps[direction] : hex_neighbour(hex, here, Direction(direction));
        if (next) cells[count++] = *next;
      }
    }
    const Point* begin() const { return cells.data(); }
    const Point* end() const { return cells.data() + count; }

    std::array<Point, 6> cells;
    int count = 0;
  };

  // A meeting within the layer is dug at once; one with the next layer is a wall longer, and waits for this one to end.
  bool grow(int32_t cell) {
    const Point here = map_.extent.point(cell);
    for (const Point next : Sides(map_.hex, here)) {
      if (!map_.extent.contains(next)) continue;
      const int32_t other = map_.extent.index(next);
      if (labels_[other] == kNoRegion) {
        labels_[other] = labels_[cell];
        depths_[other] = depth_ + 1;
        if (!next_layer_.push(other)) return false;
      } else if (labels_[other] != labels_[cell] && depths_[other] >= depth_) {
        if (!(depths_[other] == depth_ ? dig({cell, other}) : later_.push({cell, other}))) return false;
      }
    }
    return true;
  }

  bool dig(Meeting meeting) {
    if (!sets_.unite(labels_[meeting.cell], labels_[meeting.other], 0, Silent{})) return true;
    const int32_t length = depths_[meeting.cell] + depths_[meeting.other];
    if (!changes_.cells.make_room(length) || !changes_.tunnels.make_room(3)) return false;
    open_edge(meeting.cell, meeting.other);
    changes_.tunnels.push_in_room(dig_to_region(meeting.cell));
    changes_.tunnels.push_in_room(dig_to_region(meeting.other));
    changes_.tunnels.push_in_room(length);
    return true;
  }

  // Removes any thin wall between two cells that share a side.
  void open_edge(int32_t cell, int32_t other) {
    const Point here = map_.extent.point(cell);
    for (const Direction side : kStraightDirections) {
      const bool is_between = here + step_of(side) == map_.extent.point(other);
      if (is_between && map_.edge(here, side) == Edge::Wall) map_.set_edge(here, side, Edge::Open);
    }
  }

  // Digs the path back from a wall to the region that reached it, and returns the cell where it comes out.
  int32_t dig_to_region(int32_t cell) {
    while (depths_[cell] > 0) {
      if (std::exchange(map_.walls[cell], 0) != 0) changes_.cells.push_in_room(cell);
      const Point here = map_.extent.point(cell);
      for (const Point next : Sides(map_.hex, here)) {
        const int32_t other = map_.extent.index(next);
        if (map_.extent.contains(next) && labels_[other] == labels_[cell] && depths_[other] < depths_[cell]) {
          open_edge(cell, other);
          cell = other;
          break;
        }
      }
    }
    return cell;
  }

  Map& map_;
  Changes& changes_;
  Buffer<int32_t>& labels_;
  DisjointSets sets_;
  Buffer<uint16_t> depths_;
  Buffer<int32_t> layer_;
  Buffer<int32_t> next_layer_;
  Buffer<Meeting> later_;
  size_t cursor_ = 0;
  int32_t depth_ = 0;
};

Task<bool> keep_largest(Context& context, const Regions& regions, Map& map, Changes& changes) {
  const int32_t largest = regions.largest();
  for (int32_t y = 0; y < map.extent.height; ++y) {
    if (!changes.cells.make_room(map.extent.width)) co_return false;
    for (int32_t cell = y * map.extent.width, end = cell + map.extent.width; cell < end; ++cell) {
      if (regions.labels[cell] == kNoRegion || regions.labels[cell] == largest) continue;
      map.walls[cell] = 1;
      changes.cells.push_in_room(cell);
    }
    if (context.spend(map.extent.width / 16 + 1)) co_await context.pause();
  }
  co_return true;
}

// Two regions are as far apart as the fewest walls between them. Tunnels have no diagonal steps, so any walker can use
// them.
Task<bool> dig_tunnels(Context& context, Regions& regions, Map& map, Changes& changes) {
  Digger digger(regions, map, changes, context.memory);
  if (!digger.start(regions.count())) co_return false;
  while (!digger.is_done()) {
    if (!digger.advance()) co_return false;
    if (context.spend(kStretchCells / 2)) co_await context.pause();
  }
  co_return true;
}

}  // namespace

Task<bool> connect(Context& context, RepairMethod method, Regions& regions, Map& map, Changes& changes) {
  return method == RepairMethod::Tunnels ? dig_tunnels(context, regions, map, changes)
                                         : keep_largest(context, regions, map, changes);
}

}  // namespace gridlight::regions
