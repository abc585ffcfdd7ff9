#include "core/engine/reply.hpp"

namespace gridlight {

Value describe(const Outcome& outcome, Value solution, Value stats, const char* query_limit) {
  constexpr std::string_view kStatuses[]{"solved", "unsolvable", "limit"};
  const bool is_solved = outcome.solved();
  Value reply = Value::record()
                    .set("kind", {})
                    .set("algorithm", outcome.algorithm != nullptr ? Value::word(outcome.algorithm->name) : Value())
                    .set("status", Value::word(kStatuses[static_cast<int>(outcome.status)]))
                    .set("answer", is_solved ? Value(outcome.answer) : Value())
                    .set("solution", is_solved ? std::move(solution) : Value())
                    .set("stats", std::move(stats));
  if (is_solved) return std::move(reply).set("optimal", outcome.optimal);
  const char* const limits[]{"timeLimitMs", "memoryLimitMb", query_limit};
  if (outcome.status == Status::Limit) reply.set("limit", limits[static_cast<int>(outcome.limit)]);
  return std::move(reply).set("reason", outcome.reason);
}

Value describe(const SearchCounts& counts) {
  return Value::record().set("expanded", counts.expanded).set("reached", counts.reached);
}

Value out_of_memory(Value stats) {
  Outcome outcome;
  outcome.end_out_of_memory();
  return describe(outcome, {}, std::move(stats));
}

Value reply_to_read(const std::string& canonical_text, const std::optional<Line>& recorded) {
  Value reply = Value::record().set("text", canonical_text);
  if (!recorded) return reply;
  if (const auto answer = parse_integer(recorded->text)) reply.set("expected", *answer);
  if (equal_ignoring_case(recorded->text, "none")) reply.set("expected", "unsolvable");
  return reply;
}

}  // namespace gridlight
