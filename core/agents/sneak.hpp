// The stealth puzzle: one agent among guards, moved by hand.
#pragma once

#include "core/agents/model/result.hpp"
#include "core/run/context.hpp"

namespace gridlight::agents {

// The last three mean that a move broke the rules.
enum class Ending : uint8_t { Walking, Arrived, Caught, Wall, Jump };

struct Attempt {
  Ending ending = Ending::Walking;
  std::string reason;
  int32_t time = 0;            // The number of legal moves.
  std::optional<Point> fault;  // Where the move that broke the rules led.
  std::vector<Point> safe;     // The cells on which the next step may end.
  // With a hint: the quickest path on from the last legal cell. It is empty if there is none.
  std::vector<Point> best;
  bool out_of_memory = false;
};

// Follows a route, which has a cell for each time from the start's. It may be empty. The problem has one agent.
Task<Expected<void>> sneak(Context& context, const Problem& problem, std::span<const Point> route, bool wants_hint,
                           Attempt& attempt);

}  // namespace gridlight::agents
