// The packed states, tables and vector loops under the sanitizers. The WebAssembly tests compare with a plain solver.
#include <gtest/gtest.h>

#include "tests/core/support/ask.hpp"

namespace gridlight::test {
namespace {

TEST(Slide, EveryExactAlgorithmFindsTheLengthThatTheGeneratorPromises) {
  const std::vector<Given> recipes{
      {{"moves", "10"}, {"monsters", "3"}, {"width", "5"}, {"height", "6"}},
      {{"moves", "12"}, {"monsters", "2"}, {"oneWay", "true"}},
      {{"moves", "7"}, {"foxes", "3"}, {"monsters", "0"}},
      {{"moves", "9"}, {"width", "19"}, {"height", "17"}, {"monsters", "2"}},
      {{"moves", "2"}, {"width", "20"}, {"foxes", "4"}, {"monsters", "8"}},
      {{"moves", "1"}, {"width", "1"}, {"monsters", "0"}},
  };
  for (Given recipe : recipes) {
    recipe["kind"] = "slide";
    const std::string text = (*ask("generate", "", recipe))["text"].text();
    for (const char* algorithm : {"bfs", "astar", "idastar"}) {
      Recorder recorder(500);
      const Reply reply = ask("solve", text, {{"algorithm", algorithm}}, &recorder);
      EXPECT_EQ((*reply)["answer"].number(), std::stoi(recipe["moves"])) << algorithm << '\n' << text;
    }
  }
}

TEST(Slide, AnyMemoryLimitGivesTheAnswerOrSaysThatItWasTooLow) {
  const std::string text =
      (*ask("generate", "", {{"kind", "slide"}, {"moves", "9"}, {"monsters", "2"}}))["text"].text();
  for (const char* algorithm : {"bfs", "astar", "idastar"}) {
    int solved = 0;
    for (const char* limit : {"0", "0.001", "0.017", "0.03", "0.1", "0.3", "4"}) {
      const Value reply = *ask("solve", text, {{"algorithm", algorithm}, {"memoryLimitMb", limit}});
      EXPECT_TRUE(reply["answer"].number() == 9 || reply["limit"].text() == "memoryLimitMb") << algorithm << limit;
      solved += reply["status"].text() == "solved" ? 1 : 0;
    }
    EXPECT_TRUE(solved > 0 && solved < 7) << algorithm;
  }
}

}  // namespace
}  // namespace gridlight::test
