// The whole of the boundary: a puzzle handle that runs one command at a time. wasm/api/engine/module.ts gives its
// types.
#include <emscripten/bind.h>

#include <optional>
#include <string>

#include "core/engine/catalogue.hpp"
#include "core/engine/job.hpp"
#include "core/engine/linked_kinds.hpp"
#include "wasm/bindings/tape.hpp"

namespace gridlight {
namespace {

uintptr_t hand_over(Value value) {
  static Tape tape;
  return tape.write(std::move(value));
}

Value value_of(const InputError& error) {
  return Value::record()
      .set("message", error.message)
      .set("line", error.place.line)
      .set("column", error.place.column)
      .set("found", error.found)
      .set("expected", error.expected);
}

class Handle {
 public:
  // Makes room for an attachment, and returns the address for the caller to fill.
  uintptr_t attach(const std::string& name, size_t size) {
    std::string& bytes = puzzle_->attachment(name);
    bytes.resize_and_overwrite(size, [](char*, size_t count) { return count; });
    return reinterpret_cast<uintptr_t>(bytes.data());
  }

  // `request` is the command, then each option's name and value, all ended by NUL. A cap of 0 means no trace.
  void begin(const std::string& request, int trace_cap) {
    end();
    std::string_view rest = request;
    const auto next = [&] {
      const std::string_view word = rest.substr(0, rest.find('\0'));
      rest.remove_prefix(std::min(word.size() + 1, rest.size()));
      return word;
    };
    const std::string_view command = next();
    while (!rest.empty()) {
      const std::string_view name = next();
      options_.add(name, next());
    }
    if (trace_cap > 0) recorder_.emplace(trace_cap);
    job_.emplace(linked_kinds(), *puzzle_, command, options_, recorder_ ? &*recorder_ : nullptr);
  }

  bool advance(int work) { return job_->advance(work); }
  void run_out_of_time() { job_->run_out_of_time(); }
  uintptr_t progress() const { return hand_over(job_->progress()); }

  // Ends the job.
  uintptr_t take_reply() {
    Reply reply = std::move(job_->reply());
    end();
    return hand_over(reply ? std::move(*reply) : Value::record().set("error", value_of(reply.error())));
  }

  uintptr_t take_trace() {
    const auto events = recorder_->events();
    Value batch = Value::record()
                      .set("events", Value::int32s({reinterpret_cast<const int32_t*>(events.data()),
                                                    events.size_bytes() / sizeof(int32_t)}))
                      .set("payload", Value::int32s(recorder_->payload()));
    recorder_->start_batch();
    return hand_over(std::move(batch));
  }

  void end() {
    job_.reset();
    recorder_.reset();
    options_.clear();
  }

  // Forgets the puzzle too.
  void clear() {
    end();
    puzzle_.emplace();
  }

 private:
  std::optional<Puzzle> puzzle_{std::in_place};
  Options options_;
  std::optional<Recorder> recorder_;
  std::optional<Job> job_;
};

uintptr_t catalogue() { return hand_over(catalogue_of(linked_kinds())); }

}  // namespace

EMSCRIPTEN_BINDINGS(gridlight) {
  emscripten::function("catalogue", &catalogue);
  emscripten::class_<Handle>("Handle")
      .constructor<>()
      .function("attach", &Handle::attach)
      .function("begin", &Handle::begin)
      .function("advance", &Handle::advance)
      .function("runOutOfTime", &Handle::run_out_of_time)
      .function("progress", &Handle::progress)
      .function("takeReply", &Handle::take_reply)
      .function("takeTrace", &Handle::take_trace)
      .function("end", &Handle::end)
      .function("clear", &Handle::clear);
}

}  // namespace gridlight
