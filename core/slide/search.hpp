// What an algorithm is given, and the interface through which it is run.
#pragma once

#include <memory>

#include "core/memory/buffer.hpp"
#include "core/search/problem.hpp"
#include "core/slide/lanes.hpp"
#include "core/slide/monitor.hpp"

namespace gridlight::slide {

// More moves than any search can reach. Sums of a few still fit a word.
inline constexpr uint32_t kNever = 1 << 28;

struct Workspace {
  Workspace(const Board& puzzle, MemoryBudget& budget, Stats& stats, EventListener* listener)
      : board(puzzle), lanes(puzzle), memory(budget), monitor(puzzle, stats, listener) {}

  // Starts to look for solutions of `moves` moves, once shorter ones are ruled out. False if the search must end
  // instead.
  bool begin_round(uint32_t moves, int32_t waiting) {
    if (moves >= kNever) return false;
    cut_short = moves > most_moves;
    monitor.stats.at_least = moves;
    if (!cut_short) monitor.begin_layer(moves, waiting);
    return !cut_short;
  }

  const Board& board;
  Lanes lanes;
  MemoryBudget& memory;
  Monitor monitor;
  uint32_t most_moves = kNever;
  bool cut_short = false;  // `most_moves` kept the search from going on.
};

class Search {
 public:
  virtual ~Search() = default;
  virtual Progress advance(int expansions) = 0;
  // Once the goal is found, gives the states on the path to it, last first; false after the start.
  virtual bool step_back(Pawns& pawns) = 0;
};

}  // namespace gridlight::slide
