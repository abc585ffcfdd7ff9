// One bit a cell, row by row, so that a row can be scanned 64 cells at a time.
#pragma once

#include <cstdint>

#include "core/grid/point.hpp"
#include "core/memory/buffer.hpp"

namespace gridlight {

// A clear word lies before and after each row, and a clear row above and below them all: a scan stops at the edge, and
// a cell's neighbours can be read, without a bounds check.
class BitRows {
 public:
  explicit BitRows(MemoryBudget& memory) : words_(memory) {}

  // All clear. False if the budget does not allow it.
  [[nodiscard]] bool reset(Extent extent);

  // Copies rows `top` to `top` + 63 of `rows` into the same columns here. `top` is a multiple of 64.
  void transpose_band(const BitRows& rows, int top);

  Extent extent() const { return extent_; }
  int words_per_row() const { return stride_ - 1; }

  // Bit x % 64 of word x / 64 is column x. Rows -1 and `height` exist.
  const uint64_t* row(int y) const { return words_.data() + (y + 1) * stride_ + 1; }
  uint64_t* row(int y) { return words_.data() + (y + 1) * stride_ + 1; }

  bool test(Point p) const { return ((row(p.y)[p.x >> 6] >> (p.x & 63)) & 1) != 0; }
  void set(Point p, bool value) {
    uint64_t& word = row(p.y)[p.x >> 6];
    word = (word & ~(uint64_t{1} << (p.x & 63))) | (uint64_t{value} << (p.x & 63));
  }

 private:
  Extent extent_;
  int stride_ = 0;
  Buffer<uint64_t> words_;
};

// Fills one row: a bit is set for each byte that is 0. The last word's spare bits are cleared.
void pack_zero_bytes(const uint8_t* bytes, int count, uint64_t* words);

}  // namespace gridlight
