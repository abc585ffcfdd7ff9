// The searches that a log can be a run of, and the mistakes that can be recognised in one.
#pragma once

#include "core/grid/point.hpp"
#include "core/run/algorithm.hpp"

namespace gridlight::judge {

enum class Mistake : uint8_t {
  None,
  NeverRelaxes,
  StopsOnReachingGoal,
  HighestFirst,
  RemembersOnlyCells,  // Where a state is more than its cell.
  SkipsDirection,
};

struct Method {
  std::string_view name;
  const char* words;
  Order order;
  bool relaxes = false;  // A state on the frontier takes a cheaper parent; or, on a stack, the latest.
  bool deepens = false;  // It starts again for each depth, and so meets new states in breadth-first order.
  int leniency = 0;      // How easily a log fits it by chance.
  Mistake mistake = Mistake::None;
  Point skipped{};  // For SkipsDirection.

  bool counts_cost() const { return order == Order::Cost || order == Order::CostPlusEstimate; }
  bool is_informed() const { return order == Order::Estimate || order == Order::CostPlusEstimate; }
};

inline constexpr Method kBfs{"bfs", "breadth-first search", Order::Queue};
inline constexpr Method kDijkstra{"dijkstra", "Dijkstra's algorithm", Order::Cost, true};
inline constexpr Method kAstar{"astar", "A*", Order::CostPlusEstimate, true};

// Depth-first search is written in two ways: a state is marked when it is expanded, or when it is pushed.
inline constexpr Method kMethods[]{kBfs,
                                   kDijkstra,
                                   kAstar,
                                   {"iddfs", "iterative deepening", Order::Queue, false, true, 1},
                                   {"greedy", "greedy search", Order::Estimate, false, false, 2},
                                   {"dfs", "depth-first search", Order::Stack, true, false, 3},
                                   {"dfs", "depth-first search", Order::Stack, false, false, 3}};

}  // namespace gridlight::judge
