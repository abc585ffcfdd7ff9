// Turns lists of whole numbers into single words and back. A small state is the word itself, and costs no memory; any
// other is interned. The lowest four bits of a word tell apart states that are reached at about the same time: the
// cells of a block of four by four, or interned states in a row.
#pragma once

#include <vector>

#include "core/search/state_table.hpp"

namespace gridlight::puzzle {

class Packing {
 public:
  explicit Packing(MemoryBudget& memory) : table_(memory) {}

  // Before the first state. Those of this length share a word's bits equally among their numbers, where they fit.
  void expect_length(size_t length);
  // The word is invalid once memory has run out.
  uint64_t pack(std::span<const double> state);
  void unpack(uint64_t word, std::vector<double>& state) const;
  bool ran_out_of_memory() const { return table_.ran_out_of_memory(); }

 private:
  uint64_t intern(std::span<const double> state);

  StateTable<uint64_t> table_;
  std::vector<uint64_t> scratch_;
  size_t length_ = 0;
  size_t bits_ = 0;
  size_t cell_bits_ = 0;  // How many of the lowest bits of the first two numbers go to the bottom of the word.
};

}  // namespace gridlight::puzzle
