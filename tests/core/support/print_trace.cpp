// Solves the puzzle on standard input natively and writes its trace, events then payload, to standard output.
// Usage: print_trace [OPTION VALUE]...
#include <cstdio>

#include "tests/core/support/ask.hpp"

int main(int count, char** arguments) {
  gridlight::test::Given given;
  for (int i = 1; i + 1 < count; i += 2) given[arguments[i]] = arguments[i + 1];
  std::string text;
  for (int c = std::getchar(); c != EOF; c = std::getchar()) text += static_cast<char>(c);

  gridlight::Recorder recorder;
  const auto reply = gridlight::test::ask("solve", text, given, &recorder);
  if (!reply) return std::fputs(reply.error().message.c_str(), stderr) < 0 ? 1 : 2;
  for (const auto bytes : {std::as_bytes(recorder.events()), std::as_bytes(recorder.payload())}) {
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size()) return 1;
  }
  return 0;
}
