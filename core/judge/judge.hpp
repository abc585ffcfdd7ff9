// Says whether a log of expansions is a correct run of a search, and whether its path is legal and shortest.
// docs/own-search.md gives the rules.
#pragma once

#include "core/judge/method.hpp"
#include "core/judge/state_space.hpp"
#include "core/run/context.hpp"

namespace gridlight::judge {

// What a program says that it did. A list of states is their numbers, one state after another.
struct Claim {
  Numbers log;
  std::optional<Numbers> path{};  // Empty if it says that there is none.
  std::optional<double> cost{};

  bool is_result_alone() const { return log.empty() && (path || cost); }
};

// What the log shows to be behind a fault.
struct Cause {
  std::string_view name;  // A literal; empty if no cause is known.
  std::string words;      // Sentences, each with a leading space.
};

struct Fault {
  // The fault is in the order of expansions, in a move of the path, or in the final cost.
  enum class Part : uint8_t { Order, Path, Result };

  Part part = Part::Result;
  int32_t step = 0;    // In the log, from 1; one past its end if the log ends too soon, or the fault is not in it.
  int32_t walked = 0;  // The states of the path that came before it.
  std::string reason;
  Cause cause{};
  std::optional<Point> actual{};    // Where the program went,
  std::optional<Point> expected{};  // and where it should have.
};

struct Judgement {
  std::optional<Fault> fault;
  std::vector<std::string> remarks;
  SearchCounts counts;
  int32_t repeats = 0;
  int64_t events = 0;
  Numbers per_depth;
  // The claim's, or else the one that the log found. Empty if there is none, or it is illegal.
  std::vector<State> path;
  double cost = 0;
  bool is_cheapest = false;
  bool met_most_moves = false;
};

// False if it ran out of memory. The listener receives the search up to its first wrong step.
Task<bool> judge(Context& context, const StateSpace& space, const Method& method, const Claim& claim,
                 Judgement& judgement, EventListener* listener = nullptr);

}  // namespace gridlight::judge
