#include "core/path/solvers/moves.hpp"

#include "core/grid/simd.hpp"

namespace gridlight::path {

// Sixteen cells at a time, from copies of three rows that go one cell further at either end.
void Moves::fill(Box area) {
  const auto [left, top, right, bottom] = area.within(map_.extent);
  const Box read = area.grown(1).within(map_.extent);
  const int width = right - left + 1;
  const int stride = width + 18;
  std::string rows(4 * stride, 0);
  for (int y = top; y <= bottom; ++y) {
    for (int i = 0; i < 3; ++i) {
      std::memset(&rows[i * stride], 1, stride);
      if (!map_.extent.contains({0, y + i - 1})) continue;
      std::memcpy(&rows[i * stride + 1 + read.left - left], &map_.walls[geometry_.cell({read.left, y + i - 1})],
                  read.right - read.left + 1);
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
    std::memcpy(&from[geometry_.cell({left, y})], &rows[3 * stride], width);
  }
}

}  // namespace gridlight::path
