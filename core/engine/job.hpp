// One command on one puzzle, advanced a slice of work at a time.
#pragma once

#include <optional>
#include <string_view>

#include "core/engine/kind.hpp"
#include "core/trace/recorder.hpp"

namespace gridlight {

class Job {
 public:
  // The puzzle, the options and the recorder must outlive the job.
  Job(Kinds kinds, Puzzle& puzzle, std::string_view command, const Options& options, Recorder* recorder = nullptr);
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;

  // True once there is a reply.
  bool advance(int64_t work);
  // Ends the job with the status `limit` and its statistics so far.
  void run_out_of_time();

  Value progress() const;
  Reply& reply() { return *reply_; }

 private:
  Expected<void> start(Kinds kinds, std::string_view command);
  void finish(Reply reply);

  Recorder* recorder_;
  Context context_;
  Request request_;
  const Kind* kind_ = nullptr;
  Task<Reply> task_;
  std::optional<Reply> reply_;
};

}  // namespace gridlight
