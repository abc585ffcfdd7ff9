#include "core/engine/outcome.hpp"

namespace gridlight {
namespace {

Value outcome(const char* status, Value answer, Value solution, Value stats) {
  return Value::record()
      .set("kind", {})
      .set("algorithm", {})
      .set("status", Value::word(status))
      .set("answer", std::move(answer))
      .set("solution", std::move(solution))
      .set("stats", std::move(stats));
}

}  // namespace

Value solved(double answer, Value solution, Value stats, bool optimal) {
  return outcome("solved", answer, std::move(solution), std::move(stats)).set("optimal", optimal);
}

Value unsolvable(const std::string& reason, Value stats) {
  return outcome("unsolvable", {}, {}, std::move(stats)).set("reason", reason);
}

Value limited(const char* limit, const std::string& reason, Value stats) {
  return outcome("limit", {}, {}, std::move(stats)).set("limit", limit).set("reason", reason);
}

Value out_of_memory(Value stats) { return limited("memoryLimitMb", kOutOfMemory, std::move(stats)); }

}  // namespace gridlight
