// A puzzle that runs one command at a time. wasm/api/engine/module.ts gives its types.
#pragma once

#include <optional>
#include <string>

#include "core/engine/job.hpp"

namespace gridlight {

// The module for games has no use for traces or for the catalogue.
#ifdef GRIDLIGHT_FOR_GAMES
constexpr bool kIsForGames = true;
#else
constexpr bool kIsForGames = false;
#endif

// The address of the value's tape, which is valid until the next call.
uintptr_t hand_over(Value value);
// The same, or { error }.
uintptr_t hand_over_reply(Reply reply);

// `request` is the command, then each option's name and value, all ended by NUL. Returns the command.
std::string_view read_request(std::string_view request, Options& options);

class Handle {
 public:
  // Makes room for an attachment, and returns the address for the caller to fill.
  uintptr_t attach(const std::string& name, size_t size);
  // A cap of 0 means no trace.
  void begin(const std::string& request, int trace_cap);
  bool advance(int work) { return job_->advance(work); }
  void run_out_of_time() { job_->run_out_of_time(); }
  uintptr_t progress() const { return hand_over(job_->progress()); }
  // Ends the job.
  uintptr_t take_reply();
  uintptr_t take_trace();
  // Whether the last job was refused memory by the module, and not by its own limit.
  bool found_module_full() const { return puzzle_->memory.machine_refused(); }
  void end();
  // Forgets the puzzle too.
  void clear();

  Puzzle& puzzle() { return *puzzle_; }

 private:
  std::optional<Puzzle> puzzle_{std::in_place};
  Options options_;
  std::optional<Recorder> recorder_;
  std::optional<Job> job_;
};

}  // namespace gridlight
