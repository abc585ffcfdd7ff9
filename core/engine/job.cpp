#include "core/engine/job.hpp"

#include "core/engine/registry.hpp"
#include "core/engine/reply.hpp"

namespace gridlight {

Job::Job(Kinds kinds, Puzzle& puzzle, std::string_view command, const Options& options, Recorder* recorder)
    : recorder_(recorder), context_(puzzle.memory, recorder), request_(puzzle, options, context_) {
  if (auto started = start(kinds, command); !started) reply_ = failure(started);
}

Expected<void> Job::start(Kinds kinds, std::string_view name) {
  auto kind = choose_kind(kinds, name, request_.puzzle, request_.options);
  if (!kind) return failure(kind);
  kind_ = *kind;
  if (name == "detect") {
    finish(describe_claim(*kind_, request_.puzzle.document(), request_.options));
    return {};
  }
  const Command* command = find_command(*kind_, name);
  if (command == nullptr) return refuse(concat({"this ", kind_->name, " puzzle has no command ", in_quotes(name)}));
  auto checked = request_.options.check({kind_->options, command->options, kCommonOptions}, kind_->name);
  if (!checked) return checked;
  auto algorithm = choose_algorithm(*kind_, request_.options);
  if (!algorithm) return failure(algorithm);
  request_.algorithm = *algorithm;
  context_.memory.restart(static_cast<uint64_t>(request_.options.number(kMemoryLimit) * MemoryBudget::kMegabyte));
  task_ = command->start(request_);
  context_.start(task_);
  return {};
}

bool Job::advance(int64_t work) {
  if (reply_) return true;
  if (!context_.advance(work)) return false;
  finish(task_.result());
  return true;
}

void Job::run_out_of_time() {
  if (reply_) return;
  if (request_.best_so_far_ && request_.outcome_->solved()) return finish(request_.best_so_far_());
  Outcome stopped{.algorithm = request_.outcome_ != nullptr ? request_.outcome_->algorithm : nullptr};
  stopped.end_at_limit(Limit::Stopped, "The search ran out of time.");
  finish(describe(stopped, {}, progress()));
}

Value Job::progress() const {
  Value stats = request_.stats_ ? request_.stats_() : Value::record();
  return std::move(stats).set("memoryBytes", context_.memory.peak());
}

void Job::finish(Reply reply) {
  request_.stats_ = nullptr;
  task_ = {};
  if (is_heard(recorder_)) recorder_->flush();
  if (reply) {
    reply->set("kind", Value::word(kind_->name));
    if (request_.algorithm != nullptr && (*reply)["algorithm"].is_null()) {
      reply->set("algorithm", Value::word(request_.algorithm->name));
    }
    if (Value* stats = reply->find("stats")) {
      if (stats->find("expanded") == nullptr) stats->set("expanded", 0);
      stats->set("memoryBytes", context_.memory.peak());
    }
    Value notes = Value::list();
    for (const std::string& note : request_.puzzle.notes.all()) notes.push(note);
    reply->set("notes", std::move(notes));
  }
  reply_ = std::move(reply);
}

}  // namespace gridlight
