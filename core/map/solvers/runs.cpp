// Union-find over runs of floor cells. A run takes the label of the first run above that it touches, or a new one if it
// touches none, so only its further contacts need a union. Those are few, and all the rest goes without a branch.
#include "core/map/joins.hpp"
#include "core/map/set_events.hpp"
#include "core/map/solvers/run_painter.hpp"
#include "core/map/solvers/run_row.hpp"

namespace gridlight {
namespace {

constexpr int32_t kStretchCells = 1 << 16;
constexpr int32_t kCellsPerUnit = 32;

class RunScan {
 public:
  RunScan(const Map& map, RegionQuery query, Regions& regions, MemoryBudget& memory)
      : map_(map),
        blocked_(query.blocked != nullptr ? query.blocked : map.wall_bytes()),
        query_(query),
        regions_(regions),
        most_runs_(map.extent.width / 2 + 2),
        rows_{RunRow(memory), RunRow(memory)},
        run_labels_(memory),
        first_contacts_(memory),
        lengths_(memory),
        bridges_(memory),
        all_runs_(memory),
        parent_(memory) {}

  bool start() {
    regions_.sizes.clear();
    regions_.expanded = 0;
    return rows_[0].reset(map_.extent.width) && rows_[1].reset(map_.extent.width) &&
           run_labels_.assign_zeros(2 * most_runs_) && first_contacts_.resize(most_runs_ + 8) &&
           lengths_.resize(most_runs_ + 8) && bridges_.resize(most_runs_ + 8) &&
           regions_.labels.resize(query_.labels ? map_.extent.area() : 0);
  }

  bool scan_row(int32_t y, auto listener) {
    if (!prepare_labels()) return false;
    const int32_t run_count = read_row(y).run_count();
    const auto bridges = query_.hex == Hex::None ? find_contacts(y) : find_hex_contacts(y);
    label_runs(y, listener);
    join_bridges(y, bridges, listener);
    regions_.expanded += run_count;
    if (!query_.labels) return true;
    if (!all_runs_.make_room(1 + run_count + kRunsInEight)) return false;
    all_runs_.push_in_room(run_count);
    std::copy_n(labels_of(y), run_count, all_runs_.end());
    all_runs_.truncate(all_runs_.size() + run_count);
    return true;
  }

  // Turns the labels below `end` into region numbers, and gathers their sizes. A label's parent is smaller than it,
  // and so has been turned already; a region's number is no larger than its labels, so sizes can move in place.
  [[gnu::noinline]] void number_labels(int32_t begin, int32_t end) {
    int32_t* const parent = parent_.data();
    int32_t* const sizes = regions_.sizes.data();
    int32_t count = region_count_;
    for (int32_t label = begin; label < end; ++label) {
      const int32_t above = parent[label];
      parent[label] = count;
      const int32_t region = parent[label] = parent[above];
      count += above == label ? 1 : 0;
      const int32_t size = std::exchange(sizes[label], 0);
      sizes[region] += size;
    }
    region_count_ = count;
  }

  // After number_labels(), for each row in turn.
  [[gnu::noinline]] void paint_row(int32_t y) {
    const std::span runs(&all_runs_[painted_runs_] + 1, all_runs_[painted_runs_]);
    painted_runs_ += 1 + runs.size();
    const int32_t* const regions = parent_.data();
    for (int32_t& run : runs) run = regions[run];
    const int32_t first = y * map_.extent.width;
    paint_runs(blocked_ + first, runs.data(), {&regions_.labels[first], static_cast<size_t>(map_.extent.width)});
  }

  int32_t label_count() const { return label_count_; }
  int32_t region_count() const { return region_count_; }

 private:
  // By run. While scanning, the place before the first holds 0.
  int32_t* labels_of(int32_t y) { return run_labels_.data() + (y & 1) * most_runs_ + 1; }

  const RunRow& read_row(int32_t y) {
    rows_[y & 1].read(blocked_ + y * map_.extent.width);
    return rows_[y & 1];
  }

  // Enough labels for any row stand ready, each a root of no size.
  bool prepare_labels() {
    const auto ready = static_cast<int32_t>(parent_.size());
    const int32_t needed = label_count_ + most_runs_;
    if (!parent_.make_room(needed - ready) || !regions_.sizes.make_room(needed - ready)) return false;
    int32_t* const parent = parent_.data();
    int32_t* const sizes = regions_.sizes.data();
    for (int32_t label = ready; label < needed; ++label) {
      parent[label] = label;
      sizes[label] = 0;
    }
    return parent_.resize(needed) && regions_.sizes.resize(needed);
  }

  // For each run, notes its length and the first that it touches above, or -1. Returns the bridges: the runs that touch
  // several.
  [[gnu::noinline]] std::span<const uint16_t> find_contacts(int32_t y) {
    const RowAbove above(rows_[~y & 1], query_.neighbours);
    const uint16_t* const edges = rows_[y & 1].edges();
    const ByteLists& lists = byte_lists();
    int16_t* const first_contacts = first_contacts_.data();
    int32_t* const lengths = lengths_.data();
    uint16_t* bridge = bridges_.data();
    const int32_t count = rows_[y & 1].run_count();
    for (int32_t run = 0; run < count; run += 8) {
      const auto [first, past_last] = above.contacts_of_eight(edges + 2 * run);
      store_vector(first_contacts + run, first | (first == past_last));
      store_vector(lengths + run, lengths_of_four(edges + 2 * run));
      store_vector(lengths + run + 4, lengths_of_four(edges + 2 * run + 8));
      const uint32_t bridging = wide_lane_bits(past_last - first > 1);
      store_vector(bridge, lists.places[bridging] + static_cast<uint16_t>(run));
      bridge += lists.counts[bridging][std::min(count - run - 1, 7)];
    }
    return {bridges_.data(), bridge};
  }

  // A run of hexagons reaches a column further at each end where the cell has a neighbour above and outwards.
  Contacts<uint32_t> hex_contacts(int32_t y, int32_t run) const {
    const uint16_t* const edges = rows_[y & 1].edges() + 2 * run;
    const auto column_above = [&](int32_t x, Direction outwards) {
      const Point above = *hex_neighbour(query_.hex, {x, y}, outwards);
      return above.y < y ? above.x : x;
    };
    const uint16_t* const passed = rows_[~y & 1].edges_up_to();
    return {passed[column_above(edges[0], kNorthWest)] / 2U, (passed[column_above(edges[1] - 1, kNorthEast)] + 1U) / 2};
  }

  [[gnu::noinline]] std::span<const uint16_t> find_hex_contacts(int32_t y) {
    const uint16_t* const edges = rows_[y & 1].edges();
    uint16_t* bridge = bridges_.data();
    for (int32_t run = 0; run < rows_[y & 1].run_count(); ++run) {
      const auto [first, past_last] = hex_contacts(y, run);
      first_contacts_[run] = static_cast<int16_t>(first == past_last ? -1 : first);
      lengths_[run] = edges[2 * run + 1] - edges[2 * run];
      if (past_last - first > 1) *bridge++ = run;
    }
    return {bridges_.data(), bridge};
  }

  template <class Listener>
  [[gnu::noinline]] void label_runs(int32_t y, Listener listener) {
    const int32_t* const labels_above = labels_of(~y);
    const int16_t* const first_contacts = first_contacts_.data();
    const uint16_t* const edges = rows_[y & 1].edges();
    const int32_t* const lengths = lengths_.data();
    int32_t* const labels = labels_of(y);
    int32_t* const sizes = regions_.sizes.data();
    int32_t fresh = label_count_;
#pragma GCC unroll 4
    for (int32_t run = 0, count = rows_[y & 1].run_count(); run < count; ++run) {
      const int32_t if_new = first_contacts[run] >> 15;  // All ones or all zeros.
      const int32_t length = lengths[run];
      const int32_t label = labels[run] = labels_above[first_contacts[run]] | (fresh & if_new);
      fresh -= if_new;
      sizes[label] += length;
      if constexpr (Listener::kListening) {
        set_count_ -= if_new;
        tell(listener, kTake, label, label | if_new, y * map_.extent.width + edges[2 * run], length);
      }
    }
    label_count_ = fresh;
  }

  [[gnu::noinline]] void join_bridges(int32_t y, std::span<const uint16_t> bridges, auto listener) {
    const RowAbove above(rows_[~y & 1], query_.neighbours);
    const int32_t* const labels_above = labels_of(~y);
    const uint16_t* const edges = rows_[y & 1].edges();
    const bool is_square = query_.hex == Hex::None;
    for (const uint16_t run : bridges) {
      const auto [first, past_last] =
          is_square ? above.contacts(edges[2 * run], edges[2 * run + 1]) : hex_contacts(y, run);
      const int32_t label = labels_above[first];
      uint32_t other = first + 1;
#pragma GCC unroll 1
      do {
        unite(label, labels_above[other], y * map_.extent.width + edges[2 * run], listener);
      } while (++other < past_last);
    }
  }

  // With path halving: each label on the way comes to point at its grandparent.
  int32_t find(int32_t label, int32_t cell, Tracer listener) {
    int32_t* const parent = parent_.data();
    for (int32_t next = parent[label]; next != label; next = parent[label]) {
      const int32_t beyond = parent[label] = parent[next];
      hops_ += beyond == next ? 1 : 2;
      if (beyond != next) tell(listener, kShorten, label, beyond, cell);
      label = beyond;
    }
    return label;
  }

  // The smaller label is the root, so a region's root is the label of its first run.
  void unite(int32_t a, int32_t b, int32_t cell, Tracer listener) {
    if (a == b) return;
    const int32_t root_a = find(a, cell, listener);
    const int32_t root_b = find(b, cell, listener);
    const int32_t upper = std::min(root_a, root_b);
    const int32_t lower = std::max(root_a, root_b);
    parent_[lower] = upper;
    if (upper == lower) return tell(listener, kAlreadyJoined, a, b, cell);
    --set_count_;
    tell(listener, kUnite, lower, upper, cell);
  }

  // The same, with both labels climbing side by side. Most are within two steps of their root, so taking those unasked
  // leaves one branch, which is seldom taken.
  void unite(int32_t a, int32_t b, int32_t /*cell*/, Silent /*listener*/) {
    int32_t* const parent = parent_.data();
    a = parent[parent[a]];
    b = parent[parent[b]];
    while (((parent[a] ^ a) | (parent[b] ^ b)) != 0) [[unlikely]] {
      a = parent[a] = parent[parent[a]];
      b = parent[b] = parent[parent[b]];
    }
    parent[a] = parent[b] = std::min(a, b);
  }

  void tell(auto listener, int32_t type, int32_t node, int32_t parent, int32_t cell, int32_t detail = 0) const {
    listener.record({type, node, parent, cell, static_cast<float>(hops_), 0, set_count_, detail});
  }

  const Map& map_;
  const uint8_t* blocked_;
  RegionQuery query_;
  Regions& regions_;  // Until the labels are numbered, its sizes go by label.
  int32_t most_runs_;
  RunRow rows_[2];  // This and the next hold even and odd rows in turn.
  Buffer<int32_t> run_labels_;
  Buffer<int16_t> first_contacts_;
  Buffer<int32_t> lengths_;
  Buffer<uint16_t> bridges_;
  Buffer<int32_t> all_runs_;  // If cells are to be labelled: for each row, its number of runs and their labels.
  size_t painted_runs_ = 0;
  Buffer<int32_t> parent_;
  int32_t label_count_ = 0;
  int32_t region_count_ = 0;
  int32_t set_count_ = 0;  // This and the next are kept only for a listener.
  int64_t hops_ = 0;
};

Task<bool> find_plain_regions(Context& context, const Map& map, RegionQuery query, Regions& regions) {
  RunScan scan(map, query, regions, context.memory);
  if (!scan.start()) co_return false;
  const bool traced = query.shown && is_heard(context.listener);
  for (int32_t y = 0; y < map.extent.height; ++y) {
    if (!(traced ? scan.scan_row(y, Tracer{context.listener}) : scan.scan_row(y, Silent{}))) co_return false;
    if (context.spend(map.extent.width / (traced ? 2 : kCellsPerUnit) + 1)) co_await context.pause();
  }
  for (int32_t label = 0; label < scan.label_count(); label += kStretchCells) {
    scan.number_labels(label, std::min(label + kStretchCells, scan.label_count()));
    if (context.spend(kStretchCells / kCellsPerUnit)) co_await context.pause();
  }
  regions.sizes.truncate(scan.region_count());
  for (int32_t y = 0; query.labels && y < map.extent.height; ++y) {
    scan.paint_row(y);
    if (context.spend(map.extent.width / kCellsPerUnit + 1)) co_await context.pause();
  }
  co_return true;
}

}  // namespace

Task<bool> find_regions(Context& context, const Map& map, RegionQuery query, Regions& regions) {
  return (is_for_games() || has_joining_rules(map, query) ? find_joined_regions : find_plain_regions)(context, map,
                                                                                                      query, regions);
}

}  // namespace gridlight
