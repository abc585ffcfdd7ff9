#include "tests/core/support/ask.hpp"

#include <algorithm>

namespace gridlight::test {

Reply ask(std::string_view command, Puzzle& puzzle, const Given& given, Recorder* recorder, int64_t most_slices) {
  Options options;
  for (const auto& [name, value] : given) options.add(name, value);
  Job job(linked_kinds(), puzzle, command, options, recorder);
  while (!job.advance(100)) {
    if (--most_slices <= 0) job.run_out_of_time();
  }
  return std::move(job.reply());
}

Reply ask(std::string_view command, std::string text, const Given& given, Recorder* recorder, int64_t most_slices) {
  Puzzle puzzle;
  puzzle.attachment("text") = std::move(text);
  return ask(command, puzzle, given, recorder, most_slices);
}

std::string rows(std::string_view slashed) {
  std::string text(slashed);
  std::ranges::replace(text, '/', '\n');
  return text + '\n';
}

std::string error_of(const Reply& reply) {
  if (reply) return "no error";
  const InputError& error = reply.error();
  return concat({error.place.line, ":", error.place.column, " ", error.message});
}

}  // namespace gridlight::test
