// A search's statistics so far.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace gridlight::slide {

struct Stats {
  // Deeper states are counted in the total only.
  static constexpr uint32_t kTalliedDepths = 256;

  int64_t expanded = 0;
  int64_t states = 0;
  uint32_t depth = 0;     // Of the deepest state stored.
  uint32_t at_least = 0;  // No solution has fewer moves.
  std::array<int32_t, kTalliedDepths> tally{};

  // There is no solution of this many moves or fewer; 0 also for a board that starts solved.
  uint32_t ruled_out() const { return std::max(at_least, 1U) - 1; }
  std::span<const int32_t> states_per_depth() const { return {tally.data(), std::min(depth + 1, kTalliedDepths)}; }
};

}  // namespace gridlight::slide
