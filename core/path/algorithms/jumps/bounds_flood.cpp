#include "core/path/algorithms/jumps/bounds_flood.hpp"

namespace gridlight::path {
namespace {

constexpr uint64_t kUnreached = UINT64_MAX;
constexpr uint32_t kFirstJumpLabel = kAllDirections.size();

}  // namespace

// A label has the bits that the longest path leaves over: 15 on a map of 256², and 5 on the largest.
BoundsFlood::BoundsFlood(const Geometry& geometry, const Moves& strict, const JumpTable& table, MemoryBudget& memory)
    : geometry_(geometry),
      moves_(strict.from.data()),
      table_(table.from.data()),
      label_bits_(std::countl_zero((geometry.extent.area() + 1) * kDiagonal)),
      no_label_((Key{1} << label_bits_) - 1),
      padding_(((geometry.extent.width + 7) / 8 | 1) * 8 - geometry.extent.width),
      best_(memory),
      runs_(memory),
      seeds_(memory),
      jumps_(memory),
      boxes_(memory) {
  for (const Direction way : kAllDirections) offsets_[way] = geometry.offsets[way] + step_of(way).y * padding_;
}

[[gnu::cold]] bool BoundsFlood::allocate(const uint8_t* walls) {
  const auto [width, height] = geometry_.extent;
  for (int y = 0; y < height; ++y) {
    for (int32_t cell = y * width; cell < (y + 1) * width; ++cell) {
      if (walls[cell] != 0) continue;
      if ((cell == y * width || walls[cell - 1] != 0) && !runs_.push({Cell(cell), 0})) return false;
      ++runs_.back().length;
    }
  }
  return best_.assign((width + padding_) * height, kUnreached);
}

// Jumps share labels if there are too few. Their box is then larger than it need be, but still holds all that it must.
uint32_t BoundsFlood::label_of_jump(size_t jump) const {
  return kFirstJumpLabel + jump % (no_label_ - kFirstJumpLabel);
}

void BoundsFlood::begin(Cell source) {
  next_run_ = 0;
  *best_of(source) = no_label_;
  for (const Direction direction : kAllDirections) cast(source, direction, direction);
  jumps_.clear();
  // A jump may pass straight through a jump point, so that a search stops only where its path turns.
  while (!seeds_.empty() && !out_of_memory_) {
    const Seed seed = seeds_.pop();
    out_of_memory_ = !jumps_.push(seed);
    cast(seed.cell, seed.arrival, seed.key);
  }
  out_of_memory_ |= !seeds_.reserve(jumps_.size()) || !boxes_.assign(kFirstJumpLabel + jumps_.size(), {});
  if (out_of_memory_) return;
  for (size_t jump = 0; jump < jumps_.size(); ++jump) {
    const auto [key, cell, arrival] = jumps_[jump];
    seeds_.push_in_room({(key & ~no_label_) | label_of_jump(jump), cell, arrival});
  }
}

// A ray ends at the first cell that it does not make cheaper: the ray that got there first covers what lies beyond.
[[gnu::always_inline]] inline void BoundsFlood::cast_straight(Cell cell, Key* best, Direction direction, Key key) {
  const int jump = table_[cell][direction];
  const int offset = offsets_[direction];
  const Key step = kStraight << label_bits_;
  const Key no_label = no_label_;
  cells_passed_ += std::abs(jump);
  for (int left = std::abs(jump); left > 0; --left) {
    best += offset;
    key += step;
    if ((key | no_label) >= *best) return;
    *best = key;
  }
  if (jump > 0) out_of_memory_ |= !seeds_.push({key, cell + jump * geometry_.offsets[direction], direction});
}

[[gnu::noinline]] void BoundsFlood::cast(Cell cell, Direction direction, Key key) {
  Key* best = best_of(cell);
  if (!is_diagonal(direction)) return cast_straight(cell, best, direction, key);
  while ((moves_[cell] & bit_of(direction)) != 0) {
    cell += geometry_.offsets[direction];
    best += offsets_[direction];
    key += kDiagonal << label_bits_;
    if ((key | no_label_) >= *best) return;
    *best = key;
    cast_straight(cell, best, turned(direction, -1), key);
    cast_straight(cell, best, turned(direction, 1), key);
  }
}

// Widens the boxes stretch by stretch, four cells at a time while their label holds, and leaves the cells unreached for
// the next flood.
[[gnu::always_inline]] inline void BoundsFlood::gather(const Run& run) {
  const Point origin = geometry_.point(run.first);
  const U64x2 mask = U64x2{} + no_label_;
  const U64x2 unreached = U64x2{} + kUnreached;
  Key* const keys = best_of(run.first);
  for (int x = 0; x < run.length;) {
    const int first = x;
    const Key label = keys[x] & mask[0];
    for (; x + 4 <= run.length; x += 4) {
      if (any_bit(((load_vector<U64x2>(keys + x) ^ label) | (load_vector<U64x2>(keys + x + 2) ^ label)) & mask)) break;
      store_vector(keys + x, unreached);
      store_vector(keys + x + 2, unreached);
    }
    while (x < run.length && (keys[x] & mask[0]) == label) keys[x++] = kUnreached;
    if (label != mask[0]) boxes_[label].take_in(Box::between(origin + Point{first, 0}, origin + Point{x - 1, 0}));
  }
}

Progress BoundsFlood::advance(Context& context) {
  while (!seeds_.empty() && !out_of_memory_) {
    const auto [key, cell, arrival] = seeds_.pop();
    if ((*best_of(cell) ^ key) > no_label_) continue;  // A cheaper ray has passed since.
    // Straight on, to each side that has just opened, and between the two.
    const Directions opened = moves_[cell] & ~moves_[cell - geometry_.offsets[arrival]] & sides_of(arrival);
    const Directions beside = std::rotl(uint8_t(opened), 1) | std::rotr(uint8_t(opened), 1);
    Directions ways = (bit_of(arrival) | opened | beside) & onward_from(arrival) & moves_[cell];
    while (ways != 0) cast(cell, take_first(ways), key);
    if (context.spend(1 + std::exchange(cells_passed_, 0) / 32)) return Progress::Running;
  }
  if (out_of_memory_) return Progress::OutOfMemory;
  while (next_run_ < runs_.size()) {
    const Run& run = runs_[next_run_++];
    gather(run);
    if (context.spend(next_run_ % 2 + run.length / 64)) return Progress::Running;
  }
  return Progress::Exhausted;
}

[[gnu::cold]] bool BoundsFlood::append_to(GoalBounds& bounds) const {
  if (!bounds.fans.make_room(jumps_.size() / 8 + 1)) return false;
  int lane = 8;
  const auto add = [&](Box box, Cell to, Cost cost) __attribute__((noinline)) {
    if (lane == 8) {
      bounds.fans.push_in_room({});
      while (lane > 0) bounds.fans.back().boxes.set(--lane, {});
    }
    Fan& fan = bounds.fans.back();
    fan.boxes.set(lane, box);
    fan.to[lane] = to;
    fan.cost[lane++] = cost;
  };
  std::array<Box, 8> by_direction;
  Box in_line;
  for (const Direction direction : kAllDirections) in_line.take_in(by_direction[direction] = boxes_[direction]);
  add(in_line, 0, 0);
  for (size_t jump = 0; jump < jumps_.size(); ++jump) {
    const Box box = boxes_[label_of_jump(jump)];
    if (box.is_empty()) continue;
    add(box, jumps_[jump].cell, jumps_[jump].key >> label_bits_);
    by_direction[jumps_[jump].key & no_label_].take_in(box);
  }
  Boxes boxes;
  for (const Direction direction : kAllDirections) boxes.set(direction, by_direction[direction]);
  return bounds.boxes.push(boxes) && bounds.first_fan.push(bounds.fans.size());
}

}  // namespace gridlight::path
