// Any text, read as whatever it looks like and as each kind in turn. What reads must be written so that it reads back
// the same, and must survive the start of a search.
#include <cstdio>
#include <cstdlib>

#include "core/engine/registry.hpp"
#include "tests/core/support/ask.hpp"

namespace gridlight::test {
namespace {

void require(bool holds, const std::string& complaint) {
  if (holds) return;
  std::fputs(complaint.c_str(), stderr);
  std::abort();
}

void try_reading(const std::string& text, const Given& given) {
  const Reply first = ask("read", text, given);
  if (!first) return require(!first.error().message.empty(), "An error has no message.\n");
  if ((*first)["text"].is_null()) return;  // A limit.
  const std::string& canonical = (*first)["text"].text();
  const Kind& kind = **std::ranges::find(linked_kinds(), (*first)["kind"].text(), &Kind::name);
  const Given again{{"kind", std::string(kind.name)}};
  const Reply second = ask("read", canonical, again);
  require(second && (*second)["text"].text() == canonical,
          concat({"This canonical text does not read back as itself (", error_of(second), "):\n", canonical}));

  Given solving = again;
  solving["algorithm"] = kind.algorithms[text.size() % kind.algorithms.size()]->name;
  solving["memoryLimitMb"] = "2";
  Recorder recorder(200);
  const Reply result = ask("solve", text, solving, text.size() % 3 == 0 ? &recorder : nullptr, 2);
  require(!result || !(*result)["status"].is_null(), "A result has no status.\n");
}

}  // namespace
}  // namespace gridlight::test

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string text(data, data + size);
  const auto kinds = gridlight::linked_kinds();
  gridlight::test::try_reading(text, {});
  gridlight::test::try_reading(text, {{"kind", std::string(kinds[size % kinds.size()]->name)}});
  return 0;
}
