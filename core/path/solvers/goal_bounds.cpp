#include "core/path/solvers/goal_bounds.hpp"

namespace gridlight::path {
namespace {

constexpr int kLabelBits = 4;
constexpr uint64_t kLabel = (1 << kLabelBits) - 1;
constexpr uint64_t kUnreached = UINT64_MAX;
constexpr uint64_t kSource = 8;  // No cost, and no direction.

}  // namespace

bool BoundsFlood::allocate() { return best_.assign(geometry_.extent.area(), kUnreached); }

void BoundsFlood::begin(Cell source) {
  boxes_.left.fill(INT16_MAX);
  boxes_.top.fill(INT16_MAX);
  boxes_.right.fill(-1);
  boxes_.bottom.fill(-1);
  next_row_ = 0;
  best_[source] = kSource;
#pragma GCC unroll 1
  for (const Direction direction : kAllDirections) cast(source, direction, direction);
}

// A ray ends at the first cell that it does not make cheaper: the ray that got there first covers what lies beyond.
[[gnu::always_inline]] inline void BoundsFlood::cast_straight(Cell cell, Direction direction, Key key) {
  const int jump = table_[cell][direction];
  const int offset = geometry_.offsets[direction];
  Key* best = best_.data() + cell;
  cells_passed_ += std::abs(jump);
  for (int left = std::abs(jump); left > 0; --left) {
    best += offset;
    key += kStraight << kLabelBits;
    if ((key | kLabel) >= *best) return;
    *best = key;
  }
  if (jump > 0) out_of_memory_ |= !seeds_.push({key, cell + jump * offset, direction});
}

[[gnu::noinline]] void BoundsFlood::cast(Cell cell, Direction direction, Key key) {
  if (!is_diagonal(direction)) return cast_straight(cell, direction, key);
  while ((moves_[cell] & bit_of(direction)) != 0) {
    cell += geometry_.offsets[direction];
    key += kDiagonal << kLabelBits;
    if ((key | kLabel) >= best_[cell]) return;
    best_[cell] = key;
    cast_straight(cell, turned(direction, -1), key);
    cast_straight(cell, turned(direction, 1), key);
  }
}

// Widens the boxes run by run, and leaves the row unreached for the next flood.
void BoundsFlood::gather_row(int y) {
  const int width = geometry_.extent.width;
  Key* row = &best_[y * width];
  for (int x = 0; x < width;) {
    const int first = x;
    const uint32_t label = row[x] & kLabel;
    while (x < width && (row[x] & kLabel) == label) ++x;
    if (label >= kSource) continue;
    boxes_.left[label] = std::min<int>(boxes_.left[label], first);
    boxes_.right[label] = std::max<int>(boxes_.right[label], x - 1);
    boxes_.top[label] = std::min<int>(boxes_.top[label], y);
    boxes_.bottom[label] = y;
  }
  std::memset(row, 0xFF, width * sizeof(Key));
}

Progress BoundsFlood::advance(Run& run) {
  while (!seeds_.empty() && !out_of_memory_) {
    const auto [key, cell, arrival] = seeds_.pop();
    if (best_[cell] != key) continue;
    // Straight on, to each side that has just opened, and between the two.
    const Directions opened = moves_[cell] & ~moves_[cell - geometry_.offsets[arrival]] & sides_of(arrival);
    const Directions beside = std::rotl(uint8_t(opened), 1) | std::rotr(uint8_t(opened), 1);
    Directions ways = (bit_of(arrival) | opened | beside) & onward_from(arrival) & moves_[cell];
    while (ways != 0) cast(cell, take_first(ways), key);
    if (run.spend(1 + std::exchange(cells_passed_, 0) / 32)) return Progress::Running;
  }
  if (out_of_memory_) return Progress::OutOfMemory;
  while (next_row_ < geometry_.extent.height) {
    gather_row(next_row_++);
    if (run.spend(1 + geometry_.extent.width / 64)) return Progress::Running;
  }
  return Progress::Exhausted;
}

}  // namespace gridlight::path
