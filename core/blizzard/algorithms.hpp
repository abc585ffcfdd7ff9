// The algorithms that cross a valley, with their input and output. All of them find the fewest minutes.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/blizzard/valley.hpp"
#include "core/run/algorithm.hpp"
#include "core/run/context.hpp"
#include "core/search/problem.hpp"

namespace gridlight::blizzard {

struct Stats {
  int64_t expanded = 0;            // States expanded, or blocks of up to 128 cells stepped.
  std::optional<int64_t> reached;  // For `bfs` and `astar`: states added to the frontier.
  std::optional<int32_t> minutes;  // For `bitset`: the last minute searched.
};

struct Search {
  Search(const Valley& through, Walker from, int leg_count, Stats& counted, MemoryBudget& memory)
      : valley(through), start(from), legs(leg_count), stats(counted), path(memory) {}

  const Valley& valley;
  Walker start;
  int legs;

  Stats& stats;                   // Up to date at every pause.
  Buffer<Point> path;             // Once found: a cell for each minute from the start's.
  std::vector<int32_t> arrivals;  // The minute at which each leg ends.
  int furthest_leg = 0;           // If there is no route: the leg that cannot be finished.
};

struct Algorithm {
  AlgorithmInfo info;
  Task<Progress> (*start)(Context& context, Search& search);
};

extern const Algorithm kBfs;
extern const Algorithm kAStar;
extern const Algorithm kBitset;

inline constexpr std::array kAlgorithms{&kBfs, &kAStar, &kBitset};

}  // namespace gridlight::blizzard
