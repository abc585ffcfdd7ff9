// How a search ended: the part of a result that all kinds share. A search fills its result in as it goes, so the result
// is valid at every pause. Its initial status is that of a search stopped early.
#pragma once

#include <string>
#include <utility>

#include "core/run/algorithm.hpp"

namespace gridlight {

enum class Status : uint8_t { Solved, Unsolvable, Limit };

enum class Limit : uint8_t {
  Stopped,  // By the caller.
  Memory,
  Query,  // By a bound in the query, such as a maximum number of moves.
};

inline constexpr const char* kOutOfMemory = "The search needs more memory than its limit allows.";

struct Outcome {
  Status status = Status::Limit;
  Limit limit = Limit::Stopped;              // For the status Limit.
  const AlgorithmInfo* algorithm = nullptr;  // The one that ran.
  double answer = 0;
  bool optimal = false;  // Whether the answer is guaranteed to be optimal.
  std::string reason;    // Why it is unsolvable, or which limit it reached: a sentence.

  bool solved() const { return status == Status::Solved; }

  void end_solved(double found, bool is_best = true) {
    status = Status::Solved;
    answer = found;
    optimal = is_best;
  }
  // Only when it is proved.
  void end_unsolvable(std::string why) {
    status = Status::Unsolvable;
    reason = std::move(why);
  }
  void end_at_limit(Limit met, std::string why) {
    status = Status::Limit;
    limit = met;
    reason = std::move(why);
  }
  void end_out_of_memory() { end_at_limit(Limit::Memory, kOutOfMemory); }
};

}  // namespace gridlight
