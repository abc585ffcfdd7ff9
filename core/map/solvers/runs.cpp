// Union-find over runs of open cells. A run takes the label of the first run above that it touches, or a new one if it
// touches none, so only its further contacts need a union; bit arithmetic sorts the contacts, 64 columns at a time.
#include <bit>

#include "core/grid/bit_rows.hpp"
#include "core/map/regions.hpp"
#include "core/map/set_events.hpp"
#include "core/map/solvers/paint_runs.hpp"

namespace gridlight {
namespace {

constexpr int32_t kStretchCells = 1 << 16;
constexpr int32_t kCellsPerUnit = 32;

// 64 columns of a row.
struct Word {
  uint64_t reach;       // Where a run can touch another row's: its cells and, with 8 neighbours, one more to the right.
  uint64_t starts;      // The first cell of each run.
  int32_t runs_before;  // In this row.

  // Counted from 1: the last run to start at or before the lowest of `columns`.
  int32_t run_at(uint64_t columns) const { return runs_before + std::popcount(starts & (columns ^ (columns - 1))); }
};

struct Row {
  Word* words;
  int32_t* labels;  // By run, from 1.
};

class RunScan {
 public:
  RunScan(const Map& map, RegionQuery query, Regions& regions, MemoryBudget& memory)
      : map_(map),
        query_(query),
        regions_(regions),
        word_count_(map.extent.width / 64 + 1),
        most_runs_(word_count_ * 32 + 1),
        open_(memory),
        words_(memory),
        run_labels_(memory),
        all_runs_(memory),
        parent_(memory) {}

  bool start() {
    regions_.sizes.clear();
    regions_.expanded = 0;
    return open_.assign_zeros(word_count_) &&
           words_.assign_zeros(2 * word_count_) && run_labels_.assign_zeros(2 * most_runs_) &&
           regions_.labels.resize(query_.labels ? map_.extent.area() : 0);
  }

  bool scan_row(int32_t y, auto listener) {
    if (!prepare_labels()) return false;
    pack_row(y);
    const int32_t run_count = label_runs(y, listener);
    regions_.expanded += run_count;
    if (!query_.labels) return true;
    if (!all_runs_.make_room(run_count)) return false;
    for (const int32_t label : std::span(row(y).labels + 1, run_count)) all_runs_.push_in_room(label);
    return true;
  }

  // Turns the labels below `end` into region numbers, and gathers their sizes. A label's parent is smaller than it,
  // and so has been turned already; a region's number is no larger than its labels, so sizes can move in place.
  void number_labels(int32_t begin, int32_t end) {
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
  void paint_row(int32_t y) {
    pack_row(y);
    int32_t run_count = 0;
    for (int32_t w = 0; w < word_count_; ++w) run_count += std::popcount(open_[w] & ~shifted_open(w));
    int32_t* const regions = run_labels_.data();
    for (int32_t run = 0; run < run_count; ++run) regions[run + 1] = parent_[all_runs_[painted_runs_ + run]];
    painted_runs_ += run_count;
    paint_runs(open_.data(), regions, {regions_.labels.data() + y * map_.extent.width, static_cast<size_t>(map_.extent.width)});
  }

  int32_t label_count() const { return label_count_; }
  int32_t region_count() const { return region_count_; }

 private:
  Row row(int32_t y) { return {words_.data() + (y & 1) * word_count_, run_labels_.data() + (y & 1) * most_runs_}; }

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

  void pack_row(int32_t y) { pack_zero_bytes(map_.wall_bytes() + y * map_.extent.width, map_.extent.width, open_.data()); }
  uint64_t shifted_open(int32_t w) const { return open_[w] << 1 | (w > 0 ? open_[w - 1] >> 63 : 0); }

  // Returns the number of runs. Every open cell of the words passed has been counted into its label's size, or else
  // is `unclaimed`: part of a run that has not yet landed.
  template <class Listener>
  [[gnu::noinline]] int32_t label_runs(int32_t y, Listener listener) {
    const Row above = row(y + 1);
    const Row here = row(y);
    int32_t* const sizes = regions_.sizes.data();
    const uint64_t corners = query_.neighbours == 8 ? ~uint64_t{0} : 0;
    int32_t* last_label = here.labels;
    int32_t fresh = label_count_;
    int32_t started = 0;
    int32_t unclaimed = 0;
    uint64_t left = 0;
    uint64_t carry = 0;
    for (int32_t w = 0, end = word_count_; w < end; ++w) {
      const uint64_t open = open_[w];
      const uint64_t shifted = open << 1 | left;
      const Word over = above.words[w];
      const Word word = here.words[w] = {open | (shifted & corners), open & ~shifted, started};
      started += std::popcount(word.starts);

      // A run that landed in an earlier word may go on into this one.
      uint64_t cells = open & (open + (left & ~carry));
      sizes[*last_label] += std::popcount(open ^ cells);
      left = open >> 63;

      // Adding a run's start to its untouched cells carries a bit to its first contact, or else just past its end.
      const uint64_t untouched = open & ~over.reach;
      const uint64_t sum = untouched + word.starts + carry;
      carry = (untouched & ~sum) >> 63;
      const uint64_t landings = sum & ~untouched;
      const uint64_t contacts = word.reach & over.reach & (word.starts | over.starts);

      for (uint64_t rest = landings; rest != 0; rest &= rest - 1) {
        const uint64_t landing = rest & -rest;
        const int32_t is_new = (landing & contacts) == 0 ? 1 : 0;
        const int32_t inherited = above.labels[over.run_at(rest)];
        const int32_t label = inherited ^ ((inherited ^ fresh) & -is_new);
        const uint64_t later = cells & -((open + landing) & ~open);
        fresh += is_new;
        sizes[label] += std::exchange(unclaimed, 0) + std::popcount(cells ^ later);
        cells = later;
        *++last_label = label;
        if constexpr (Listener::kListening) tell_of_run(listener, {w * 64 + std::countr_zero(rest), y}, label, is_new != 0);
      }
      unclaimed += std::popcount(cells);
      for (uint64_t rest = contacts & ~landings; rest != 0; rest &= rest - 1) {
        const int32_t cell = map_.extent.index({std::min(w * 64 + std::countr_zero(rest), map_.extent.width - 1), y});
        unite(here.labels[word.run_at(rest)], above.labels[over.run_at(rest)], cell, listener);
      }
    }
    label_count_ = fresh;
    return started;
  }

  // With path halving: each label on the way comes to point at its grandparent.
  template <class Listener>
  int32_t find(int32_t label, int32_t cell, Listener listener) {
    int32_t* const parent = parent_.data();
    for (int32_t next = parent[label]; next != label; next = parent[label]) {
      const int32_t beyond = parent[label] = parent[next];
      if constexpr (Listener::kListening) {
        hops_ += beyond == next ? 1 : 2;
        if (beyond != next) tell(listener, kShorten, label, beyond, cell);
      }
      label = beyond;
    }
    return label;
  }

  // The smaller label is the root, so a region's root is the label of its first run.
  template <class Listener>
  void unite(int32_t a, int32_t b, int32_t cell, Listener listener) {
    const int32_t root_a = find(a, cell, listener);
    const int32_t root_b = find(b, cell, listener);
    const int32_t upper = std::min(root_a, root_b);
    const int32_t lower = std::max(root_a, root_b);
    parent_[lower] = upper;
    if constexpr (Listener::kListening) {
      if (upper == lower) return tell(listener, kAlreadyJoined, a, b, cell);
      --set_count_;
      tell(listener, kUnite, lower, upper, cell);
    }
  }

  void tell(auto listener, int32_t type, int32_t node, int32_t parent, int32_t cell, int32_t detail = 0) const {
    listener.record({type, node, parent, cell, static_cast<float>(hops_), 0, set_count_, detail});
  }

  void tell_of_run(auto listener, Point landing, int32_t label, bool is_new) {
    Point first = landing;
    while (map_.is_open(first - Point{1, 0})) --first.x;
    while (map_.is_open(landing)) ++landing.x;
    set_count_ += is_new ? 1 : 0;
    tell(listener, kTake, label, is_new ? -1 : label, map_.extent.index(first), landing.x - first.x);
  }

  const Map& map_;
  RegionQuery query_;
  Regions& regions_;    // Until the labels are numbered, its sizes go by label.
  int32_t word_count_;  // With room for one column past the last.
  int32_t most_runs_;
  Buffer<uint64_t> open_;
  Buffer<Word> words_;  // This and the next hold two rows.
  Buffer<int32_t> run_labels_;
  Buffer<int32_t> all_runs_;  // The label of every run, if cells are to be labelled.
  size_t painted_runs_ = 0;
  Buffer<int32_t> parent_;
  int32_t label_count_ = 0;
  int32_t region_count_ = 0;
  int32_t set_count_ = 0;  // This and the next are kept only for a listener.
  int64_t hops_ = 0;
};

}  // namespace

Task<bool> find_regions(Run& run, const Map& map, RegionQuery query, Regions& regions) {
  RunScan scan(map, query, regions, run.memory);
  if (!scan.start()) co_return false;
  const auto pause = [&] {
    return query.shown ? run.pause(Value::record().set("expanded", regions.expanded)) : run.pause();
  };
  const bool traced = query.shown && run.recorder != nullptr;
  for (int32_t y = 0; y < map.extent.height; ++y) {
    if (!(traced ? scan.scan_row(y, Tracer{run.recorder}) : scan.scan_row(y, Silent{}))) co_return false;
    if (run.spend(map.extent.width / (traced ? 2 : kCellsPerUnit) + 1)) co_await pause();
  }
  for (int32_t label = 0; label < scan.label_count(); label += kStretchCells) {
    scan.number_labels(label, std::min(label + kStretchCells, scan.label_count()));
    if (run.spend(kStretchCells / kCellsPerUnit)) co_await pause();
  }
  regions.sizes.truncate(scan.region_count());
  for (int32_t y = 0; query.labels && y < map.extent.height; ++y) {
    scan.paint_row(y);
    if (run.spend(map.extent.width / kCellsPerUnit + 1)) co_await pause();
  }
  co_return true;
}

}  // namespace gridlight
