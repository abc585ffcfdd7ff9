// The three ways a search ends. Each gives the record that becomes the API's result; a kind may set more fields on it.
// In `stats`, every kind reports `expanded`, its count of work done, so that any two runs can be compared.
#pragma once

#include <string>

#include "core/engine/value.hpp"
#include "core/text/document.hpp"

namespace gridlight {

// `optimal`: is the answer sure to be the best there is?
Value solved(double answer, Value solution, Value stats, bool optimal = true);

// Only when it is proved. The reason is a sentence.
Value unsolvable(const std::string& reason, Value stats);

// `limit` is the name of the option that set it.
Value limited(const char* limit, const std::string& reason, Value stats);
inline constexpr const char* kOutOfMemory = "The search needs more memory than its limit allows.";
Value out_of_memory(Value stats = Value::record());

// The reply of `read`. `recorded` is the comment that holds the answer, a number or "none", if there is one.
Value reply_to_read(const std::string& canonical_text, const std::optional<Line>& recorded);

}  // namespace gridlight
