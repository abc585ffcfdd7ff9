#include "core/grid/bit_rows.hpp"

#include "core/grid/simd.hpp"

namespace gridlight {

void pack_zero_bytes(const uint8_t* bytes, int count, uint64_t* words) {
  const auto sixteen = [&](int x) -> uint64_t { return lane_bits(load_vector<U8x16>(bytes + x) == 0); };
  int x = 0;
  for (; x + 64 <= count; x += 64) {
    words[x >> 6] = sixteen(x) | sixteen(x + 16) << 16 | sixteen(x + 32) << 32 | sixteen(x + 48) << 48;
  }
  if (x == count) return;
  uint64_t last = 0;
  for (; x + 16 <= count; x += 16) last |= sixteen(x) << (x & 63);
  for (; x < count; ++x) last |= uint64_t{bytes[x] == 0} << (x & 63);
  words[count >> 6] = last;
}

bool BitRows::reset(Extent extent) {
  extent_ = extent;
  stride_ = (extent.width + 63) / 64 + 1;
  return words_.assign_zeros((extent.height + 2) * stride_ + 1);
}

void BitRows::transpose_band(const BitRows& rows, int top) {
  for (int word = 0; word < rows.words_per_row(); ++word) {
    uint64_t block[64]{};
    for (int i = 0; i < std::min(64, rows.extent_.height - top); ++i) block[i] = rows.row(top + i)[word];
    // Swaps the two off-diagonal quarters of the block, then of each quarter, and so on down to single bits.
    uint64_t low = 0xFFFFFFFF;
    for (int half = 32; half > 0; half >>= 1, low ^= low << half) {
      for (int i = 0; i < 64; i = (i + half + 1) & ~half) {
        const uint64_t differ = ((block[i] >> half) ^ block[i + half]) & low;
        block[i] ^= differ << half;
        block[i + half] ^= differ;
      }
    }
    for (int i = 0; i < std::min(64, extent_.height - word * 64); ++i) row(word * 64 + i)[top >> 6] = block[i];
  }
}

}  // namespace gridlight
