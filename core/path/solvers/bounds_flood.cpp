#include "core/path/solvers/bounds_flood.hpp"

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
      best_(memory),
      seeds_(memory),
      jumps_(memory),
      boxes_(memory) {}

bool BoundsFlood::allocate() { return best_.assign(geometry_.extent.area(), kUnreached); }

// Jumps share labels if there are too few. Their box is then larger than it need be, but still holds all that it must.
uint32_t BoundsFlood::label_of_jump(size_t jump) const {
  return kFirstJumpLabel + jump % (no_label_ - kFirstJumpLabel);
}

void BoundsFlood::begin(Cell source) {
  next_row_ = 0;
  best_[source] = no_label_;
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
[[gnu::always_inline]] inline void BoundsFlood::cast_straight(Cell cell, Direction direction, Key key) {
  const int jump = table_[cell][direction];
  const int offset = geometry_.offsets[direction];
  const Key step = kStraight << label_bits_;
  const Key no_label = no_label_;
  Key* best = best_.data() + cell;
  cells_passed_ += std::abs(jump);
  for (int left = std::abs(jump); left > 0; --left) {
    best += offset;
    key += step;
    if ((key | no_label) >= *best) return;
    *best = key;
  }
  if (jump > 0) out_of_memory_ |= !seeds_.push({key, cell + jump * offset, direction});
}

[[gnu::noinline]] void BoundsFlood::cast(Cell cell, Direction direction, Key key) {
  if (!is_diagonal(direction)) return cast_straight(cell, direction, key);
  while ((moves_[cell] & bit_of(direction)) != 0) {
    cell += geometry_.offsets[direction];
    key += kDiagonal << label_bits_;
    if ((key | no_label_) >= best_[cell]) return;
    best_[cell] = key;
    cast_straight(cell, turned(direction, -1), key);
    cast_straight(cell, turned(direction, 1), key);
  }
}

// Widens the boxes run by run, and leaves the row unreached for the next flood.
void BoundsFlood::gather_row(int y) {
  const int width = geometry_.extent.width;
  const auto no_label = static_cast<uint32_t>(no_label_);
  Key* row = &best_[y * width];
  for (int x = 0; x < width;) {
    const int first = x;
    const uint32_t label = row[x] & no_label;
    while (x < width && (static_cast<uint32_t>(row[x]) & no_label) == label) ++x;
    if (label != no_label) boxes_[label].take_in({int16_t(first), int16_t(y), int16_t(x - 1), int16_t(y)});
  }
  std::memset(row, 0xFF, width * sizeof(Key));
}

Progress BoundsFlood::advance(Context& context) {
  while (!seeds_.empty() && !out_of_memory_) {
    const auto [key, cell, arrival] = seeds_.pop();
    if ((best_[cell] ^ key) > no_label_) continue;  // A cheaper ray has passed since.
    // Straight on, to each side that has just opened, and between the two.
    const Directions opened = moves_[cell] & ~moves_[cell - geometry_.offsets[arrival]] & sides_of(arrival);
    const Directions beside = std::rotl(uint8_t(opened), 1) | std::rotr(uint8_t(opened), 1);
    Directions ways = (bit_of(arrival) | opened | beside) & onward_from(arrival) & moves_[cell];
    while (ways != 0) cast(cell, take_first(ways), key);
    if (context.spend(1 + std::exchange(cells_passed_, 0) / 32)) return Progress::Running;
  }
  if (out_of_memory_) return Progress::OutOfMemory;
  while (next_row_ < geometry_.extent.height) {
    gather_row(next_row_++);
    if (context.spend(1 + geometry_.extent.width / 64)) return Progress::Running;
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
