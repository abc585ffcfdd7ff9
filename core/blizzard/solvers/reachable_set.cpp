#include "core/blizzard/solvers/reachable_set.hpp"

#include "core/blizzard/solvers/minute.hpp"

namespace gridlight::blizzard {
namespace {

// Bit i is set if column i of the strip holds a reachable cell.
uint32_t occupied_columns(const Block* strip, int bands) {
  U8x16 any{};
  for (int band = 0; band < bands; ++band) any |= load(strip + band);
  return lane_bits(any != 0);
}

// A window that fits in the cache is faster than a larger one, although earlier windows must be recomputed.
int window_minutes_for(int layer_size, const MemoryBudget& memory) {
  const uint64_t bytes = std::min(8 * MemoryBudget::kMegabyte, memory.available() / 4);
  return static_cast<int>(std::clamp<uint64_t>(bytes / (layer_size * sizeof(Block)), 64, 4096));
}

}  // namespace

ReachableSet::ReachableSet(const Valley& valley, const WeatherTables& tables, MemoryBudget& memory)
    : valley_(valley),
      tables_(tables),
      layer_size_(tables.strips * tables.bands),
      window_minutes_(window_minutes_for(layer_size_, memory)),
      period_(valley.period()),
      window_(memory),
      kept_layers_(memory),
      kept_fronts_(memory),
      seen_(memory),
      beyond_(memory),
      rear_since_(memory) {}

bool ReachableSet::start(Walker walker, bool may_cut) {
  // Most legs take less than three minutes for each step of the direct route.
  const int likely = std::min(window_minutes_, 3 * (tables_.inside.width + tables_.inside.height));
  if (!window_.reserve((likely + 1) * layer_size_)) return false;
  if (!beyond_.assign_zeros(2 * tables_.bands) || !rear_since_.assign(tables_.strips, kNever)) return false;
  std::memset(&beyond_[tables_.bands], 0xFF, tables_.bands * sizeof(Block));
  kept_layers_.clear();
  kept_fronts_.clear();
  seen_.clear();
  start_ = walker;
  window_start_ = walker.minute;
  compare_at_ = walker.minute + period_;
  home_door_ = tables_.spot_of(valley_.door_of(valley_.origin_of(walker.leg)));
  goal_door_ = tables_.spot_of(valley_.door_of(valley_.goal_of(walker.leg)));
  const bool at_home = valley_.is_gap(walker.cell);
  home_since_ = at_home ? walker.minute : kNever;
  const Spot spot = at_home ? home_door_ : tables_.spot_of(walker.cell);
  window_front_ = front_ = {walker.minute, spot.strip(), spot.strip(), walker.minute, false};
  heads_right_ = goal_door_.column > home_door_.column;
  may_cut_ = may_cut && at_home && !valley_.has_inner_walls;
  is_unverified_ = false;
  Block* const strip = window_.data() + spot.strip() * tables_.bands;
  std::fill_n(strip, tables_.bands, Block{});
  if (!at_home) strip[spot.band][spot.lane()] = 1 << spot.bit;
  return true;
}

bool ReachableSet::covers(Spot spot) const {
  return spot.strip() >= front_.first && spot.strip() <= front_.last && holds(current(), tables_.bands, spot);
}

Progress ReachableSet::spread(int minutes) {
  for (const int32_t end = minute() + minutes; !covers(goal_door_);) {
    if (minute() == end) return Progress::Running;
    if (minute() == compare_at_) {
      if (seen_.empty() && !seen_.assign_zeros(layer_size_)) return Progress::OutOfMemory;
      if (!has_new_cells()) return Progress::Exhausted;
      compare_at_ += period_;
    }
    if (minute() == window_start_ + window_minutes_ && !start_window()) return Progress::OutOfMemory;
    if (home_since_ == kNever && covers(home_door_)) home_since_ = minute() + 1;
    const int32_t until = home_since_ == kNever ? minute() + 1 : std::min(end, compare_at_);
    if (!sweep(std::min(until, window_start_ + window_minutes_))) return Progress::OutOfMemory;
  }
  back_minute_ = minute();
  back_spot_ = goal_door_;
  return Progress::Found;
}

// Adds another strip when the reachable set is within two columns of it. One column would do for spreading; with two,
// the neighbours that walk_back() looks at always lie in strips that were written.
void ReachableSet::widen() {
  const int bands = tables_.bands;
  Block* const now = layer(minute());
  const auto columns = [&](int strip) {
    const bool has_door = home_since_ != kNever && strip == home_door_.strip();
    return static_cast<uint16_t>(occupied_columns(now + strip * bands, bands) |
                                 (has_door ? 1 << home_door_.lane() : 0));
  };
  int room = kStripWidth;
  if (front_.first > 0 && !(front_.is_cut && heads_right_)) {
    const int gap = std::countr_zero(columns(front_.first));
    if (gap < 2) std::fill_n(now + --front_.first * bands, bands, Block{});
    room = gap < 2 ? room : gap;
  }
  if (front_.last < tables_.strips - 1 && !(front_.is_cut && !heads_right_)) {
    const int gap = std::countl_zero(columns(front_.last));
    if (gap < 2) std::fill_n(now + ++front_.last * bands, bands, Block{});
    room = gap < 2 ? room : std::min(room, gap);
  }
  front_.widen_at = minute() + room - 1;
}

// With few blizzards, an optimal route can trail the front by the valley's height. When blizzards delay the front, the
// route changes rows while it would have had to wait, so it trails by much less.
void ReachableSet::cut_rear() {
  const int leading = heads_right_ ? front_.last : front_.first;
  if (!may_cut_ || (heads_right_ ? leading > goal_door_.strip() : leading < goal_door_.strip())) return;
  const int nearest_column = leading * kStripWidth + (heads_right_ ? 0 : kStripWidth - 1);
  const bool is_delayed = 2 * (minute() - start_.minute) > 3 * std::abs(nearest_column - home_door_.column);
  const int trail = (tables_.inside.height + 4) / (is_delayed ? 2 : 1);
  if (front_.last - front_.first < trail / kStripWidth + 2) return;
  rear_since_[heads_right_ ? ++front_.first : --front_.last] = minute();
  front_.is_cut = is_unverified_ = true;
}

// Adds layers up to the minute `until`, or to the first that holds the goal's door. False if memory runs out.
bool ReachableSet::sweep(int32_t until) {
  if (minute() >= front_.widen_at) {
    widen();
    cut_rear();
  }
  until = std::min({until, front_.widen_at, home_since_ > minute() ? home_since_ : kNever});
  if (!window_.make_room((until - window_start_ + 1) * layer_size_)) return false;

  const auto if_stepped = [&](Spot spot) {
    return spot.strip() >= front_.first && spot.strip() <= front_.last ? std::optional(spot) : std::nullopt;
  };
  const Sweep stretch{.first_strip = front_.first,
                      .last_strip = front_.last,
                      .before = &beyond_[front_.is_cut && heads_right_ ? tables_.bands : 0],
                      .after = &beyond_[front_.is_cut && !heads_right_ ? tables_.bands : 0],
                      .entry = home_since_ <= minute() ? if_stepped(home_door_) : std::nullopt,
                      .goal = if_stepped(goal_door_)};
  const int32_t now = sweep_minutes(tables_, stretch, layer(minute()), minute(), until);
  blocks_stepped_ += (now - minute()) * (front_.last - front_.first + 1) * tables_.bands;
  front_.minute = now;
  return true;
}

bool ReachableSet::start_window() {
  if (!kept_layers_.make_room(layer_size_) || !kept_fronts_.push(window_front_)) return false;
  std::copy_n(window_.data(), layer_size_, kept_layers_.end());
  kept_layers_.truncate(kept_layers_.size() + layer_size_);
  std::copy_n(layer(minute()), layer_size_, window_.data());
  window_start_ = minute();
  window_front_ = front_;
  return true;
}

// The weather now is that of every layer in `seen_`. If their union contains this layer, nothing new can be reached.
bool ReachableSet::has_new_cells() {
  U8x16 added{};
  for (int i = front_.first * tables_.bands; i < (front_.last + 1) * tables_.bands; ++i) {
    const U8x16 cells = load(current() + i);
    added |= cells & ~load(&seen_[i]);
    store_vector(&seen_[i], cells | load(&seen_[i]));
  }
  return any_bit(added) || (home_since_ != kNever && home_since_ > std::max(minute() - period_, start_.minute));
}

int32_t ReachableSet::count_cells() const {
  int32_t count = home_since_ <= minute() ? 1 : 0;
  for (int i = front_.first * tables_.bands; i < (front_.last + 1) * tables_.bands; ++i) {
    const auto words = load_vector<U64x2>(current() + i);
    count += std::popcount(words[0]) + std::popcount(words[1]);
  }
  return count;
}

bool ReachableSet::walk_back(int minutes, Point* path) {
  path[back_minute_ - start_.minute] = tables_.cell_of(back_spot_);
  while (back_minute_ > start_.minute) {
    if (back_minute_ <= window_start_) {
      front_ = kept_fronts_.pop();
      kept_layers_.truncate(kept_layers_.size() - layer_size_);
      std::copy_n(kept_layers_.end(), layer_size_, window_.data());
      window_start_ = minute();
    } else if (minute() < back_minute_) {
      if (minutes <= 0) return false;
      const int32_t from = minute();
      sweep(std::min(from + minutes, back_minute_));  // It needs no more room than it had the first time.
      minutes -= minute() - from;
    } else if (!retrace(path)) {
      return true;
    }
  }
  is_unverified_ = false;
  return true;
}

// Steps back to the start of the window. Each cell of a layer has itself or a neighbour in the layer before, unless it
// is the door and was entered from the gap. False if the route touches a cut.
bool ReachableSet::retrace(Point* path) {
  const int bands = tables_.bands;
  const int last_column = tables_.inside.width - 1;
  const Spot home = home_door_;
  const int layer_size = layer_size_;
  const int32_t first = window_start_;
  const int32_t start = start_.minute;
  const int rear_lane = heads_right_ ? 0 : kStripWidth - 1;
  Spot at = back_spot_;
  int32_t now = back_minute_;
  for (const Block* before = layer(now) - layer_size; now > first; before -= layer_size) {
    if (at.column == home.column && at.band == home.band && at.bit == home.bit && home_since_ < now) {
      while (now > home_since_) path[--now - start] = valley_.origin_of(start_.leg);
      if (now > start) path[--now - start] = tables_.cell_of(home);
      before = layer(now);
      continue;
    }
    if (at.lane() == rear_lane && now > rear_since_[at.strip()]) return false;
    const auto has = [&](int column, int band, int bit) { return holds(before, bands, {column, band, bit}); };
    if (has(at.column, at.band, at.bit)) {
      // It waited.
    } else if (at.column > 0 && has(at.column - 1, at.band, at.bit)) {
      --at.column;
    } else if (at.column < last_column && has(at.column + 1, at.band, at.bit)) {
      ++at.column;
    } else if (at.band > 0 ? has(at.column, at.band - 1, at.bit) : has(at.column, bands - 1, (at.bit - 1) & 15)) {
      at = at.band > 0 ? Spot{at.column, at.band - 1, at.bit} : Spot{at.column, bands - 1, at.bit - 1};
    } else {
      at = at.band + 1 < bands ? Spot{at.column, at.band + 1, at.bit} : Spot{at.column, 0, at.bit + 1};
    }
    path[--now - start] = {at.column + 1, at.band + at.bit * bands + 1};
  }
  back_spot_ = at;
  back_minute_ = now;
  return true;
}

}  // namespace gridlight::blizzard
