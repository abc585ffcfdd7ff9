// The eight symmetries of the board. A board's twins are its rotations and reflections. They have equivalent games, so
// a search may keep only one of them, the canonical one, with a number for each of the eight.
#pragma once

#include "core/cephalopod/board.hpp"
#include "core/grid/simd.hpp"

namespace gridlight::cephalopod {

// Bit 0 mirrors left and right, then bit 1 top and bottom, then bit 2 swaps rows and columns.
using Transform = uint32_t;
inline constexpr Transform kTransforms = 8;

constexpr int transformed_cell(int cell, Transform transform) {
  const int x = (transform & 1) != 0 ? 2 - cell % 3 : cell % 3;
  const int y = (transform & 2) != 0 ? 2 - cell / 3 : cell / 3;
  return (transform & 4) != 0 ? x * 3 + y : y * 3 + x;
}

// Swapping rows and columns also swaps what the two mirrors do.
constexpr Transform with_mirrors_swapped(Transform transform) {
  return (transform & 4) | (transform & 1) << 1 | (transform & 2) >> 1;
}
// `first`, then `second`.
constexpr Transform combined(Transform first, Transform second) {
  return first ^ ((first & 4) != 0 ? with_mirrors_swapped(second) : second);
}
constexpr Transform inverse_of(Transform transform) {
  return (transform & 4) != 0 ? with_mirrors_swapped(transform) : transform;
}

Board transformed(Board board, Transform transform);
// The transform that gives the twin that a search keeps.
Transform canonical_transform(Board board);

// A number for each transform.
struct Eight {
  U32x4 half[2];

  uint32_t operator[](Transform transform) const { return half[transform >> 2][transform & 3]; }
  void set(Transform transform, uint32_t number) { half[transform >> 2][transform & 3] = number; }
  uint32_t total() const {
    const U32x4 both = half[0] + half[1];
    return both[0] + both[1] + both[2] + both[3];
  }
  Eight& operator+=(const Eight& other) { return *this = *this + other; }
  friend Eight operator+(const Eight& a, const Eight& b) { return {a.half[0] + b.half[0], a.half[1] + b.half[1]}; }
  friend Eight operator*(const Eight& a, const Eight& b) { return {a.half[0] * b.half[0], a.half[1] * b.half[1]}; }
};

// A twin of some board, and in the low three bits the transform that makes it from that board.
struct Twin {
  uint32_t bits;

  Board board() const { return bits >> 3; }
  Transform transform() const { return bits & 7; }
};

// The least of eight Twins.
inline Twin canonical(const Eight& twins) {
  const auto lesser = [](U32x4 a, U32x4 b) { return a < b ? a : b; };
  U32x4 least = lesser(twins.half[0], twins.half[1]);
  least = lesser(least, __builtin_shufflevector(least, least, 2, 3, 0, 1));
  return {lesser(least, __builtin_shufflevector(least, least, 1, 0, 3, 2))[0]};
}

// From a number for each twin of a board, to the same numbers as the twins of the transformed board index them.
struct Reindexing {
  U32x4 shuffle;      // Within either half, the bytes that its lanes come from.
  uint32_t swapping;  // 1 if the halves change places.

  void add(const Eight& from, Eight& to) const {
    const auto pick = [&](int half) {
      const auto bytes = std::bit_cast<U8x16>(from.half[half ^ swapping]);
      return std::bit_cast<U32x4>(shuffle_bytes(bytes, std::bit_cast<U8x16>(shuffle)));
    };
    to += {pick(0), pick(1)};
  }
};

// A twin and its hash are both sums over the cells, so each takes one look-up a row.
class TwinTable {
 public:
  // Inline, so that a loop knows its address and spends no register on it.
  static const TwinTable& shared() {
    static const TwinTable kTable;
    return kTable;
  }

  Eight twins(Board board) const { return sum_of_rows(twins_, board); }
  Eight hashes(Board board) const { return sum_of_rows(hashes_, board); }

  Reindexing after(Transform transform) const { return {shuffles_[transform], transform >> 2}; }

 private:
  using Rows = Eight[3][512];

  TwinTable();
  static Eight sum_of_rows(const Rows& rows, Board board) {
    return rows[0][board & 511] + rows[1][board >> 9 & 511] + rows[2][board >> 18];
  }

  alignas(64) Rows twins_;
  Rows hashes_;
  U32x4 shuffles_[kTransforms];
};

}  // namespace gridlight::cephalopod
