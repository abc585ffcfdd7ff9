#include "core/path/solvers/moves.hpp"

#include "core/grid/simd.hpp"

namespace gridlight::path {

// Sixteen cells at a time, from copies of three rows that have a wall at either end.
void Moves::fill_rows(const Map& map, int top, int bottom) {
  const auto [width, height] = map.extent;
  const int stride = width + 18;
  std::string rows(4 * stride, 0);
  for (int y = std::max(top, 0); y < std::min(bottom, height); ++y) {
    for (int i = 0; i < 3; ++i) {
      std::memset(&rows[i * stride], 1, stride);
      if (map.extent.contains({0, y + i - 1}))
        std::memcpy(&rows[i * stride + 1], &map.walls[(y + i - 1) * width], width);
    }
    for (int x = 0; x < width; x += 16) {
      const auto open = [&](Point step) -> I8x16 {
        return load_vector<I8x16>(&rows[(step.y + 1) * stride + x + step.x + 1]) == 0;
      };
      I8x16 moves{};
#pragma GCC unroll 1
      for (const Direction direction : kAllDirections) {
        const Point step = step_of(direction);
        I8x16 allowed = open(step);
        if (is_diagonal(direction) && rule != Diagonal::Any) {
          if (rule == Diagonal::None) continue;
          const I8x16 across = open({step.x, 0});
          const I8x16 down = open({0, step.y});
          allowed &= rule == Diagonal::Strict ? across & down : across | down;
        }
        moves |= allowed & static_cast<int8_t>(bit_of(direction));
      }
      store_vector(&rows[3 * stride + x], moves & open({0, 0}));
    }
    std::memcpy(&from[y * width], &rows[3 * stride], width);
  }
}

void Moves::fill_around(Point centre) {
  constexpr Extent kBlock{3, 3};
#pragma GCC unroll 1
  for (int i = 0; i < kBlock.area(); ++i) {
    const Point at = centre + kBlock.point(i) - Point{1, 1};
    if (!map_.extent.contains(at)) continue;
    uint8_t open = 0;
#pragma GCC unroll 1
    for (const Direction direction : kAllDirections)
      open |= map_.is_open(at + step_of(direction)) ? bit_of(direction) : 0;
    const uint8_t left = std::rotl(open, 1);
    const uint8_t right = std::rotr(open, 1);
    const int corners[]{left & right, left | right, 0xFF, 0};  // By rule.
    from[geometry_.cell(at)] = map_.is_open(at) ? open & (0b01010101 | corners[static_cast<int>(rule)]) : 0;
  }
}

}  // namespace gridlight::path
