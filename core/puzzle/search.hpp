// What the searches of a user's rules have in common.
#pragma once

#include <array>

#include "core/puzzle/nodes.hpp"
#include "core/puzzle/space.hpp"
#include "core/run/context.hpp"
#include "core/run/outcome.hpp"

namespace gridlight::puzzle {

using State = Space::State;
using Cost = Space::Cost;

struct Result : Outcome {
  explicit Result(MemoryBudget& memory) : path(memory), costs(memory), on_shortest(memory) {}

  SearchCounts stats;
  State latest = 0;  // The state expanded last.
  Buffer<State> path;
  Buffer<double> costs;        // From the start to each state of the path.
  bool overestimates = false;  // The heuristic, somewhere on the path.
  // For all paths. The count is infinite if they can go around a loop that costs nothing.
  double count = 0;
  Buffer<State> on_shortest;
};

struct Algorithm {
  AlgorithmInfo info;
  // Fills in the stats, the latest state and, once it is found, the path. Running says that the costs grew too large.
  Task<Progress> (*start)(Context& context, const Space& space, Result& result);
};

extern const Algorithm kBfs, kDfs, kIddfs, kDijkstra, kGreedy, kAstar, kIdaStar;
inline constexpr std::array kAlgorithms{&kBfs, &kDfs, &kIddfs, &kDijkstra, &kGreedy, &kAstar, &kIdaStar};

// Rules may take any time, so a search pauses after this many of their answers.
inline constexpr int kBetweenPauses = 64;

// Whether it is time to pause, after asking the rules about one state.
inline bool spend_on_state(Context& context) { return context.spend(20'000 / kBetweenPauses); }

// `update()` brings the stats up to date, and returns the cost of the latest state. It stays Running if that is too
// large to go on.
template <class Search, class Update>
Task<Progress> drive_rules(Context& context, const Space& space, Search& search, Update update) {
  for (;;) {
    const Progress progress = search.advance(kBetweenPauses);
    if (space.ran_out_of_memory() || progress == Progress::OutOfMemory) co_return Progress::OutOfMemory;
    const bool is_too_costly = space.length_of(update()) > kMostTotal;
    if (progress != Progress::Running || is_too_costly) co_return progress;
    co_await context.pause();
  }
}

// False if there is no memory for it.
template <class Value>
bool keep_path(Nodes<Value>& nodes, NodeId last, Buffer<State>& path) {
  for (NodeId id = last; path.push(nodes.state(id)); id = nodes[id].parent) {
    if (nodes[id].parent != id) continue;
    std::ranges::reverse(path);
    return true;
  }
  return false;
}

}  // namespace gridlight::puzzle
