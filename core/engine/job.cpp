#include "core/engine/job.hpp"

#include "core/engine/outcome.hpp"
#include "core/engine/registry.hpp"

namespace gridlight {

Job::Job(Puzzle& puzzle, std::string_view command, const Options& options, Recorder* recorder) : run_(puzzle, options) {
  run_.recorder = recorder;
  if (auto started = start(command); !started) reply_ = failure(started);
}

Expected<void> Job::start(std::string_view name) {
  auto kind = choose_kind(name, run_.puzzle, run_.options);
  if (!kind) return failure(kind);
  kind_ = *kind;
  const Command* command = find_command(*kind_, name);
  if (command == nullptr) return refuse(concat({"a ", kind_->name, " puzzle has no command ", in_quotes(name)}));
  auto checked = run_.options.check({kind_->options, command->options, kCommonOptions}, kind_->name);
  if (!checked) return checked;
  auto algorithm = choose_algorithm(*kind_, run_.options);
  if (!algorithm) return failure(algorithm);
  run_.algorithm = *algorithm;
  run_.memory.restart(static_cast<uint64_t>(run_.options.number(kMemoryLimit) * MemoryBudget::kMegabyte));
  task_ = command->start(run_);
  task_.start(cursor_);
  return {};
}

bool Job::advance(int64_t work) {
  if (reply_) return true;
  run_.allowance_ = work;
  run_.paused_ = false;
  while (cursor_.next && !run_.paused_) cursor_.next.resume();
  if (run_.paused_) return false;
  finish(task_.await_resume());
  return true;
}

void Job::run_out_of_time() {
  if (!reply_) finish(limited("timeLimitMs", "The search ran out of time.", progress()));
}

Value Job::progress() const {
  Value stats = run_.progress_.is_null() ? Value::record() : run_.progress_;
  return std::move(stats).set("memoryBytes", run_.memory.peak());
}

void Job::finish(Reply reply) {
  task_ = {};
  if (run_.recorder != nullptr) run_.recorder->flush();
  if (reply) {
    reply->set("kind", Value::word(kind_->name));
    if (run_.algorithm) reply->set("algorithm", Value::word(kind_->algorithms[*run_.algorithm].name));
    if (Value* stats = reply->find("stats")) {
      if (stats->find("expanded") == nullptr) stats->set("expanded", 0);
      stats->set("memoryBytes", run_.memory.peak());
    }
    Value notes = Value::list();
    for (const std::string& note : run_.puzzle.notes.all()) notes.push(note);
    reply->set("notes", std::move(notes));
  }
  reply_ = std::move(reply);
}

}  // namespace gridlight
