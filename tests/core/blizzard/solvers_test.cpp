// Under the sanitizers, at the sizes where a strip or a band of `bitset` begins or ends.
#include <gtest/gtest.h>

#include "tests/core/support/ask.hpp"

namespace gridlight::test {
namespace {

std::string generated(int width, int height) {
  const Given recipe{{"kind", "blizzard"}, {"width", std::to_string(width)}, {"height", std::to_string(height)}};
  return (*ask("generate", "", recipe))["text"].text();
}

std::string route_of(const Value& result) {
  std::string route;
  for (const Point cell : result["solution"]["path"].elements<Point>()) route += concat({cell.x, ",", cell.y, " "});
  return route;
}

TEST(Blizzard, BitsetAgreesWithAStarAndItsRouteArrives) {
  for (const int width : {2, 15, 16, 17, 33}) {
    for (const int height : {1, 7, 8, 9, 17, 26, 41}) {
      const std::string text = generated(width, height);
      Recorder recorder;
      const Value result = *ask("solve", text, {{"legs", "2"}}, &recorder);
      const double best = (*ask("solve", text, {{"legs", "2"}, {"algorithm", "astar"}}))["answer"].number();
      EXPECT_EQ(result["answer"].number(), best) << text;
      const Value walk = *ask("walk", text, {{"legs", "2"}, {"route", route_of(result)}});
      EXPECT_EQ(walk["ending"].text(), "arrived") << text;
      EXPECT_EQ(walk["minute"].number(), best) << text;
    }
  }
}

TEST(Blizzard, AnyMemoryLimitGivesTheSameRouteOrTheStatusLimit) {
  const std::string text = generated(130, 20);
  const std::string route = route_of(*ask("solve", text, {{"legs", "2"}}));
  int solved = 0;
  for (int thousandths = 1; thousandths < 200; thousandths += 3) {
    const Value result = *ask("solve", text, {{"legs", "2"}, {"memoryLimitMb", concat({thousandths, "e-3"})}});
    if (result["status"].text() == "limit") continue;
    EXPECT_EQ(route_of(result), route);
    ++solved;
  }
  EXPECT_GT(solved, 40);
  EXPECT_LT(solved, 60);
}

}  // namespace
}  // namespace gridlight::test
