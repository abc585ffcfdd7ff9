#pragma once

#include <cstdint>

namespace gridlight {

// SplitMix64. The standard library's distributions differ between platforms; a seed must mean the same everywhere.
class Random {
 public:
  explicit constexpr Random(uint64_t seed) : state_(seed) {}

  constexpr uint64_t next() {
    uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  // From 0 to bound - 1.
  constexpr int32_t below(int32_t bound) { return static_cast<int32_t>(((next() >> 32) * bound) >> 32); }
  // Both ends included.
  constexpr int32_t between(int32_t least, int32_t most) { return least + below(most - least + 1); }
  constexpr bool chance(double probability) { return static_cast<double>(next() >> 11) < probability * 0x1p53; }

 private:
  uint64_t state_;
};

}  // namespace gridlight
