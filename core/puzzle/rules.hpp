// Rules that someone else has written, in whatever language. Questions and answers are plain numbers, so that each
// crosses to JavaScript in one call. wasm/api/rules/binding.ts answers them there.
#pragma once

#include <cstdint>
#include <span>

namespace gridlight::puzzle {

enum class Question : uint8_t {
  Start,       // A list: whether there is a heuristic; the grid's width; whether states begin with a cell; the start.
  IsGoal,      // 1 or 0.
  Successors,  // A list: for each move, its cost, the length of its state, and the state.
  Expand,      // Both in one call: -1 for a goal, and otherwise its successors.
  Estimate,    // At least 0.
  Cell,        // Counted row by row, or -1.
  Repeat,      // The last list again, which did not fit.
  Release,     // There will be no more questions.
};

// The most that one move, and that a whole path, may cost.
inline constexpr double kMostStep = 1e10;
inline constexpr double kMostTotal = 1e12;

class Rules {
 public:
  Rules() = default;
  Rules(const Rules&) = delete;
  Rules& operator=(const Rules&) = delete;
  virtual ~Rules() = default;

  // A state is a list of whole numbers; `is_same` says that it is that of the last question. A list is written to
  // `room` if it fits, and the answer is its length. NaN says that the rules have failed, and ends the search.
  virtual double ask(Question question, std::span<const double> state, bool is_same, std::span<double> room) = 0;
};

}  // namespace gridlight::puzzle
