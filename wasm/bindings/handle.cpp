#include "wasm/bindings/handle.hpp"

#include "core/engine/linked_kinds.hpp"
#include "wasm/bindings/tape.hpp"

namespace gridlight {
namespace {

Value value_of(const InputError& error) {
  return Value::record()
      .set("message", error.message)
      .set("line", error.place.line)
      .set("column", error.place.column)
      .set("found", error.found)
      .set("expected", error.expected);
}

}  // namespace

uintptr_t hand_over(Value value) {
  static Tape tape;
  return tape.write(std::move(value));
}

uintptr_t hand_over_reply(Reply reply) {
  return hand_over(reply ? std::move(*reply) : Value::record().set("error", value_of(reply.error())));
}

std::string_view read_request(std::string_view request, Options& options) {
  const auto next = [&] {
    const std::string_view word = request.substr(0, request.find('\0'));
    request.remove_prefix(std::min(word.size() + 1, request.size()));
    return word;
  };
  const std::string_view command = next();
  while (!request.empty()) {
    const std::string_view name = next();
    options.add(name, next());
  }
  return command;
}

uintptr_t Handle::attach(const std::string& name, size_t size) {
  std::string& bytes = puzzle_->attachment(name);
  bytes.clear();
  bytes.resize_and_overwrite(size, [](char*, size_t count) { return count; });
  return reinterpret_cast<uintptr_t>(bytes.data());
}

void Handle::begin(const std::string& request, int trace_cap) {
  end();
  const std::string_view command = read_request(request, options_);
  if (!kIsForGames && trace_cap > 0) recorder_.emplace(trace_cap);
  job_.emplace(linked_kinds(), *puzzle_, command, options_, !kIsForGames && recorder_ ? &*recorder_ : nullptr);
}

uintptr_t Handle::take_reply() {
  Reply reply = std::move(job_->reply());
  end();
  return hand_over_reply(std::move(reply));
}

uintptr_t Handle::take_trace() {
  const auto events = recorder_->events();
  Value batch =
      Value::record()
          .set("events",
               Value::int32s({reinterpret_cast<const int32_t*>(events.data()), events.size_bytes() / sizeof(int32_t)}))
          .set("payload", Value::int32s(recorder_->payload()));
  recorder_->start_batch();
  return hand_over(std::move(batch));
}

void Handle::end() {
  job_.reset();
  recorder_.reset();
  options_.clear();
}

void Handle::clear() {
  end();
  puzzle_.emplace();
}

}  // namespace gridlight
