// The paths that tests/api checks for their answers, run here under the sanitizers.
#include <gtest/gtest.h>

#include "core/grid/random.hpp"
#include "tests/core/support/ask.hpp"

namespace gridlight::test {
namespace {

std::vector<int32_t> labels_of(const std::string& text, const char* algorithm, const char* neighbours) {
  const Reply reply = ask(
      "solve", text, {{"algorithm", algorithm}, {"neighbours", neighbours}, {"labels", "true"}, {"bounds", "true"}});
  const auto labels = (*reply)["solution"]["labels"].elements<int32_t>();
  return {labels.begin(), labels.end()};
}

std::string generated(Given given) {
  given["kind"] = "regions";
  return (*ask("generate", "", given))["text"].text();
}

TEST(Regions, AllAlgorithmsLabelAlikeAtEveryWordBoundary) {
  for (const char* width : {"1", "15", "63", "64", "65", "128", "129"}) {
    for (const char* density : {"0", "0.1", "0.5", "1"}) {
      const std::string text =
          generated({{"generator", "noise"}, {"width", width}, {"height", "7"}, {"density", density}});
      for (const char* neighbours : {"4", "8"}) {
        for (const char* algorithm : {"runs", "union-find", "union-find-naive"}) {
          EXPECT_EQ(labels_of(text, algorithm, neighbours), labels_of(text, "flood-fill", neighbours))
              << algorithm << '\n'
              << text;
        }
      }
    }
  }
}

TEST(Regions, EveryCellOfACheckerboardIsARegion) {
  std::string text;
  for (int cell = 0; cell < 128 * 6; ++cell)
    text += concat({(cell + cell / 128) % 2 == 0 ? '.' : '#', cell % 128 == 127 ? "\n" : ""});
  EXPECT_EQ((*ask("solve", text))["answer"].number(), 64 * 6);
  EXPECT_EQ((*ask("solve", text, {{"neighbours", "8"}}))["answer"].number(), 1);
}

TEST(Regions, EveryGeneratorAndRemedyGivesAConnectedMap) {
  for (const char* generator : {"noise", "caves", "rooms", "maze"}) {
    for (const char* connect : {"tunnels", "largest"}) {
      const std::string text = generated({{"generator", generator}, {"connect", connect}, {"width", "70"}});
      EXPECT_EQ((*ask("solve", text))["answer"].number(), 1) << text;
    }
  }
}

TEST(Regions, RunningOutOfMemoryAnywhereIsALimit) {
  int limits = 0;
  int maps = 0;
  for (int kilobytes = 0; kilobytes < 60; ++kilobytes) {
    for (const char* generator : {"noise", "maze"}) {
      const Reply reply = ask("generate", "",
                              {{"kind", "regions"},
                               {"generator", generator},
                               {"connect", "tunnels"},
                               {"memoryLimitMb", concat({kilobytes, "e-3"})}});
      ++((*reply)["limit"].text() == "memoryLimitMb" ? limits : maps);
    }
  }
  EXPECT_GT(limits, 10);
  EXPECT_GT(maps, 10);
}

TEST(Regions, AnyDumpOrTableIsReadWithinItsBounds) {
  Random random(1);
  int read = 0;
  for (int round = 0; round < 4000; ++round) {
    const std::string_view alphabet = round % 2 == 0 ? "##..  \n\n\t;SG\xE2\x96\x88" : "0011,,;\t\n\n \"-";
    std::string text;
    for (int left = random.below(24); left > 0; --left)
      text += alphabet[random.below(static_cast<int32_t>(alphabet.size()))];
    const Reply first = ask("read", text, {{"kind", "regions"}, {"walls", round % 3 == 0 ? "# " : "1"}});
    if (!first) continue;
    ++read;
    const Reply second = ask("read", (*first)["text"].text(), {{"kind", "regions"}});
    ASSERT_TRUE(second) << text;
    EXPECT_EQ((*second)["text"].text(), (*first)["text"].text());
  }
  EXPECT_GT(read, 1000);
}

}  // namespace
}  // namespace gridlight::test
