// What pawns that may stop wherever they like can reach, worked out for many tables side by side.
#pragma once

#include "core/slide/lanes.hpp"

namespace gridlight::slide {

// A stretch is a part of a row or a column with no wall and no one-way edge in it. All its cells have the same cells
// in reach, so the work is done on stretches, which are few and stay in the cache, and not on cells.
class FreeSlides {
 public:
  static constexpr int kTables = 64;

  // With `backwards`, a pawn goes against the one-way edges.
  FreeSlides(const Board& board, bool backwards);

  // The kTables entries of a cell lie at first + cell × stride, and are below 255. Lowers each to the least, over all
  // cells, of that cell's entry plus the slides that it takes to get there.
  void lower(uint8_t* first, int stride);

 private:
  using Entries = std::array<U8x16, kTables / sizeof(U8x16)>;

  struct Stretch {
    int end;                    // Of its crossings.
    std::array<int, 2> onward;  // At each end, the stretch past a one-way edge; or itself.
  };

  struct Crossing {
    int cell;
    int stretch;
  };

  std::vector<Stretch> stretches_;
  std::vector<Crossing> crossings_;  // Those of the rows' stretches, and then those of the columns'.
  std::vector<int> stretch_of_;      // By cell: its row's, then its column's.
  std::vector<Entries> in_reach_;    // By stretch: the least entries, as lowered, that one slide can get to.
};

}  // namespace gridlight::slide
