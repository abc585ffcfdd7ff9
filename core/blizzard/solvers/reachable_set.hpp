// One leg of `bitset`: every cell on which the walker could be, minute by minute, and the route traced back through
// them.
#pragma once

#include "core/blizzard/solvers/weather_tables.hpp"
#include "core/search/problem.hpp"

namespace gridlight::blizzard {

// A layer is the set of cells reachable in one minute. Only a window of recent layers is kept, plus the first layer of
// each earlier window, from which walk_back() recomputes that window. So memory stays near the square root of what all
// layers would take.
//
// Most of a wide set lies far behind its front, where no optimal route goes. So the set may cut off its rear and assume
// that every cell beyond the cut is reachable. It is then a superset of the true set, and never arrives later. If the
// route traced back avoids the cut, it is valid, and is the one that the uncut set would give.
class ReachableSet {
 public:
  ReachableSet(const Valley& valley, const WeatherTables& tables, MemoryBudget& memory);

  // Starts the walker's leg. False if there is no memory for it.
  [[nodiscard]] bool start(Walker walker, bool may_cut);
  // Found: the goal is one step away, so the leg ends at minute() + 1.
  Progress spread(int minutes);
  // After Found, until it returns true. `path[i]` gets the cell at minute i of the leg, for all but the last minute.
  bool walk_back(int minutes, Point* path);

  // Whether a rear was cut off, and no valid route has been traced since. The leg then has to start again, uncut.
  bool is_unverified() const { return is_unverified_; }

  int32_t minute() const { return front_.minute; }
  int64_t blocks_stepped() const { return blocks_stepped_; }
  int blocks_per_layer() const { return layer_size_; }

  // The current layer, for the trace: calls visit(Point) for each of its cells, or only counts them.
  void for_each_cell(auto visit) const;
  int32_t count_cells() const;

 private:
  static constexpr int32_t kNever = INT32_MAX;

  // Of a layer, only the strips from `first` to `last` are written; the rest count as empty, or beyond a cut as
  // full.
  struct Front {
    int32_t minute;
    int first;
    int last;
    int32_t widen_at;  // The reachable set cannot approach the edge of those strips before this minute.
    bool is_cut;
  };

  Block* layer(int32_t minute) { return window_.data() + (minute - window_start_) * layer_size_; }
  const Block* current() const { return window_.data() + (minute() - window_start_) * layer_size_; }
  bool covers(Spot spot) const;
  bool sweep(int32_t until);
  void widen();
  void cut_rear();
  bool start_window();
  bool has_new_cells();
  bool retrace(Point* path);

  const Valley& valley_;
  const WeatherTables& tables_;
  const int layer_size_;
  const int window_minutes_;
  const int32_t period_;

  Buffer<Block> window_;
  Buffer<Block> kept_layers_;
  Buffer<Front> kept_fronts_;
  Buffer<Block> seen_;          // The union of the layers a whole number of periods into the leg.
  Buffer<Block> beyond_;        // A strip of zeros, and one of ones.
  Buffer<int32_t> rear_since_;  // By strip: the minute from which it lay at the cut, or kNever.

  Walker start_;
  Front front_{};
  int32_t window_start_ = 0;
  Front window_front_{};  // As it was at the start of the window.
  Spot home_door_{};
  Spot goal_door_{};
  int32_t home_since_ = kNever;  // From this minute the walker could be waiting in the gap that the leg starts from.
  int32_t compare_at_ = 0;
  bool heads_right_ = false;
  bool may_cut_ = false;
  bool is_unverified_ = false;
  int32_t back_minute_ = 0;  // The minute that walk_back() has reached,
  Spot back_spot_{};         // and its cell.
  int64_t blocks_stepped_ = 0;
};

void ReachableSet::for_each_cell(auto visit) const {
  if (home_since_ <= minute()) visit(valley_.origin_of(start_.leg));
  for (int column = front_.first * kStripWidth; column < (front_.last + 1) * kStripWidth; ++column) {
    for (Spot spot{column, 0, 0}; spot.band < tables_.bands; ++spot.band) {
      for (unsigned bits = current()[spot.strip() * tables_.bands + spot.band][spot.lane()]; bits != 0;
           bits &= bits - 1) {
        spot.bit = std::countr_zero(bits);
        visit(tables_.cell_of(spot));
      }
    }
  }
}

}  // namespace gridlight::blizzard
