// Says whether a log of expansions is a true run of a search, under any order of ties, and whether its path is legal
// and cheapest. docs/own-search.md gives the rules.
#pragma once

#include <optional>

#include "core/judge/state_space.hpp"
#include "core/run/algorithm.hpp"
#include "core/run/context.hpp"
#include "core/search/problem.hpp"

namespace gridlight::judge {

// What a program says that it did. A list of states is their numbers, one state after another.
struct Claim {
  Order order = Order::CostPlusEstimate;  // Queue, Cost, Estimate or CostPlusEstimate.
  Numbers log;
  std::optional<Numbers> path{};  // Empty if it says that there is none.
  std::optional<double> cost{};
};

struct Fault {
  int32_t step = 0;  // In the log, from 1; one past its end if the log ends too soon.
  std::string reason;
  std::optional<Point> took{};  // Where the program went,
  std::optional<Point> due{};   // and where it should have.
  bool is_explained = true;     // The reason names a likely cause.
};

struct Judgement {
  std::optional<Fault> fault;
  std::vector<std::string> remarks;
  SearchCounts counts;
  int64_t events = 0;
  Numbers per_depth;
  std::vector<State> path;  // The claim's, or else the one that the log found. Empty if there is none.
  double cost = 0;
  bool is_cheapest = false;
};

// False if it ran out of memory. The context's listener hears the search up to its first wrong step.
Task<bool> judge(Context& context, StateSpace& space, const Claim& claim, Judgement& judgement);

// Whether the log alone is right. Nobody hears it.
Task<bool> is_true_run(Context& context, StateSpace& space, Order order, std::span<const int32_t> log);

// Rows for columns, in every state of the list.
Numbers transposed(StateSpace& space, Numbers states);

}  // namespace gridlight::judge
