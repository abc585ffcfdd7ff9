// The library's results as the records that the API hands out. A kind may set more fields on them. In `stats`, every
// kind reports `expanded`, its count of work done, so that any two runs can be compared.
#pragma once

#include <string>

#include "core/engine/value.hpp"
#include "core/run/outcome.hpp"
#include "core/search/problem.hpp"
#include "core/text/document.hpp"

namespace gridlight {

// `solution` is left out unless it is solved. `query_limit` names the option behind Limit::Query.
Value describe(const Outcome& outcome, Value solution, Value stats, const char* query_limit = "");
Value describe(const SearchCounts& counts);

Value out_of_memory(Value stats = Value::record());

// The reply of `read`. `recorded` is the comment that holds the answer, a number or "none", if there is one.
Value reply_to_read(const std::string& canonical_text, const std::optional<Line>& recorded);

}  // namespace gridlight
