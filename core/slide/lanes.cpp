#include "core/slide/lanes.hpp"

namespace gridlight::slide {

Lanes::Lanes(const Board& board) : spots_(board.extent.area()) {
  const int area = board.extent.area();
  for (int side = 0; side < kSides; ++side) {
    const int step = board.step(side);
    steps_[side] = step;
    for (int i = 0; i < area; ++i) {
      const int cell = step < 0 ? i : area - 1 - i;  // The cell ahead comes first.
      const auto [x, y] = board.extent.point(cell);
      const int offset = side % 2 == 0 ? x * 2 * kMaxSide + y : y * 2 * kMaxSide + x;
      spots_[cell].offsets[side] = step < 0 ? -offset : offset;
      spots_[cell].room[side] = board.can_leave(cell, side) ? spots_[cell + step].room[side] + 1 : 0;
    }
  }
}

}  // namespace gridlight::slide
