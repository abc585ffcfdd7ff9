// What the four algorithms are given, and the one face that they show to whoever drives them.
#pragma once

#include <memory>

#include "core/memory/buffer.hpp"
#include "core/search/problem.hpp"
#include "core/slide/lanes.hpp"
#include "core/slide/witness.hpp"

namespace gridlight::slide {

class Bound;

// More moves than any search can reach. Sums of a few still fit a word.
inline constexpr uint32_t kNever = 1 << 28;

struct Hunt {
  Hunt(const Board& puzzle, MemoryBudget& budget, Recorder* recorder)
      : board(puzzle), lanes(puzzle), memory(budget), witness(puzzle, recorder) {}

  // Starts to look for solutions of `moves` moves, there being none shorter. False if the search must end instead.
  bool begin_round(uint32_t moves, int32_t waiting) {
    if (moves >= kNever) return false;
    cut_short = moves > most_moves;
    witness.at_least = moves;
    if (!cut_short) witness.begin_layer(moves, waiting);
    return !cut_short;
  }

  const Board& board;
  Lanes lanes;
  MemoryBudget& memory;
  Witness witness;
  uint32_t most_moves = kNever;
  bool cut_short = false;  // `most_moves` kept the search from going on.
};

class Search {
 public:
  virtual ~Search() = default;
  virtual Progress advance(int expansions) = 0;
  // Once the goal is found, gives the states on the way to it, last first; false after the start.
  virtual bool step_back(Pawns& pawns) = 0;
};

std::unique_ptr<Search> start_bfs(Hunt& hunt);
std::unique_ptr<Search> start_dfs(Hunt& hunt);
std::unique_ptr<Search> start_idastar(Hunt& hunt, Bound& bound);
std::unique_ptr<Search> start_astar(Hunt& hunt, Bound& bound);

}  // namespace gridlight::slide
