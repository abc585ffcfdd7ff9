// The rules: a board of nine dice, and the moves that it allows.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace gridlight::cephalopod {

// Three bits a cell, row by row from the lowest bits.
using Board = uint32_t;

inline constexpr int kCells = 9;
inline constexpr int kHighestDie = 6;
inline constexpr int kMaxMoves = 16;  // Four empty sides between five low dice.
inline constexpr int kTopLevel = kCells * (2 * kHighestDie - 1);
// Counts and sums wrap at 2^32, which the answer's 2^30 divides.
inline constexpr uint32_t kAnswerMask = (uint32_t{1} << 30) - 1;

constexpr int die_at(Board board, int cell) { return static_cast<int>(board >> (3 * cell) & 7); }
constexpr Board die_on(int cell, int pips) { return static_cast<Board>(pips) << (3 * cell); }

// The lowest bit of each empty cell.
constexpr uint32_t empty_cells(Board board) { return ~(board | board >> 1 | board >> 2) & 0111111111; }
constexpr bool is_full(Board board) { return empty_cells(board) == 0; }

// The contest's hash: the cells as a decimal number.
constexpr uint32_t hash_of(Board board) {
  uint32_t hash = 0;
  for (int cell = 0; cell < kCells; ++cell) hash = hash * 10 + die_at(board, cell);
  return hash;
}

// Twice the pips, minus the number of dice. Placing a 1 raises it by one, and capturing n dice by n - 1: so no board
// occurs twice in a game, and no game is longer than kTopLevel moves.
constexpr int level_of(Board board) {
  int level = std::popcount(empty_cells(board)) - kCells;
  for (int cell = 0; cell < kCells; ++cell) level += 2 * die_at(board, cell);
  return level;
}

// Bit i stands for cell i.
constexpr uint32_t cells_beside(int cell) {
  const uint32_t self = 1U << cell;
  return (self << 3 | self >> 3 | (self & 0333) << 1 | (self & 0666) >> 1) & 0777;
}

struct Move {
  Board after;
  uint16_t cell;
  uint16_t captured;  // Bit i stands for cell i.
};

struct Moves {
  std::array<Move, kMaxMoves> items;
  int count = 0;

  const Move* begin() const { return items.data(); }
  const Move* end() const { return items.data() + count; }
};

// Adds the moves that put a die on this empty cell.
void add_moves_at(Board board, int cell, Moves& moves);
// The same for every empty cell, row by row, but from a table.
Moves moves_of(Board board);

}  // namespace gridlight::cephalopod
