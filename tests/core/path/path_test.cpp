// The searches under the sanitizers, paused and resumed often. Their answers are judged in tests/api.
#include <gtest/gtest.h>

#include "core/grid/random.hpp"
#include "core/path/algorithms.hpp"
#include "core/path/model/geometry.hpp"
#include "tests/core/support/ask.hpp"

namespace gridlight::test {
namespace {

std::string cell_in(Extent extent, Random& random) {
  return concat({random.below(extent.width), ",", random.below(extent.height)});
}

std::string noise(Extent extent, Random& random) {
  std::string text;
  for (int cell = 1; cell <= extent.area(); ++cell) {
    text += concat({random.chance(0.15) ? "#" : ".", cell % extent.width == 0 ? "\n" : ""});
  }
  return text;
}

TEST(Path, ExactAlgorithmsAgreeOnAMapThatKeepsChanging) {
  Random random(1);
  for (const Extent extent : {Extent{1, 1}, {1, 9}, {9, 1}, {64, 3}, {3, 64}, {65, 7}, {7, 129}, {24, 24}}) {
    Puzzle puzzle;
    puzzle.attachment("text") = noise(extent, random);
    ASSERT_TRUE(ask("openMap", puzzle));
    for (int round = 0; round < 12; ++round) {
      ASSERT_TRUE(
          ask("setCell", puzzle, {{"cell", cell_in(extent, random)}, {"wall", round % 2 == 0 ? "true" : "false"}}));
      Given given{{"start", cell_in(extent, random)}, {"goal", cell_in(extent, random)}, {"algorithm", "dijkstra"}};
      given["nearest"] = given["smooth"] = given["preprocessing"] = round % 3 == 0 ? "true" : "false";
      const Reply expected = ask("solve", puzzle, given);
      ASSERT_TRUE(expected) << error_of(expected);
      for (const path::Algorithm* each : path::kAlgorithms) {
        const AlgorithmInfo& algorithm = each->info;
        given["algorithm"] = algorithm.name;
        Recorder recorder;
        const Reply reply = ask("solve", puzzle, given, round % 4 == 0 ? &recorder : nullptr);
        EXPECT_EQ((*reply)["status"].text(), (*expected)["status"].text()) << algorithm.name;
        if ((*reply)["status"].text() != "solved") continue;
        ASSERT_EQ((*reply)["optimal"].type(), Value::Type::Boolean);
        if ((*reply)["optimal"].flag()) {
          EXPECT_EQ((*reply)["answer"].number(), (*expected)["answer"].number());
        }
      }
      EXPECT_TRUE(ask("barrier", puzzle, given));
      given["output"] = (*ask("jpsRun", puzzle, given))["text"].text();
      Reply checked = ask("jpsRun", puzzle, given);
      ASSERT_NE(checked->find("fault"), nullptr);
      EXPECT_TRUE(checked->find("fault")->is_null());
    }
  }
}

TEST(Path, LandmarksAreExactWithoutDiagonalsAndOnTerrain) {
  Random random(4);
  for (const Extent extent : {Extent{1, 1}, {1, 40}, {40, 1}, {33, 31}}) {
    for (const bool has_terrain : {false, true}) {
      std::string text = noise(extent, random);
      for (char& cell : text) cell = has_terrain && cell == '.' && random.chance(0.3) ? '7' : cell;
      for (int round = 0; round < 16; ++round) {
        Given given{{"start", cell_in(extent, random)}, {"goal", cell_in(extent, random)}, {"algorithm", "dijkstra"}};
        given["diagonal"] = round % 4 == 0 ? "strict" : "none";
        const Reply expected = ask("solve", text, given);
        given["algorithm"] = has_terrain ? "alt" : "jps+alt";
        given["landmarks"] = concat({round + 1});
        const Reply reply = ask("solve", text, given);
        ASSERT_TRUE(expected && reply) << error_of(reply);
        ASSERT_EQ((*reply)["status"].text(), (*expected)["status"].text());
        if ((*reply)["status"].text() == "solved") {
          EXPECT_NEAR((*reply)["answer"].number(), (*expected)["answer"].number(), 1e-9);
        }
      }
    }
  }
}

TEST(Path, AnyMemoryLimitGivesTheAnswerOrTheStatusLimit) {
  Random random(2);
  const std::string text = (*ask("place", noise({30, 20}, random)))["text"].text();
  for (const path::Algorithm* each : path::kAlgorithms) {
    const AlgorithmInfo& algorithm = each->info;
    Given given{{"algorithm", std::string(algorithm.name)}};
    const double answer = (*ask("solve", text, given))["answer"].number();
    int limits = 0;
    for (int units = 0; units < 162; units += 3) {
      given["memoryLimitMb"] = concat({units, "e-3"});
      const Reply reply = ask("solve", text, given);
      limits += (*reply)["status"].text() == "limit" ? 1 : 0;
      if ((*reply)["status"].text() != "limit") {
        EXPECT_EQ((*reply)["answer"].number(), answer) << algorithm.name;
      }
    }
    EXPECT_GT(limits, 0);
    EXPECT_LT(limits, 54) << algorithm.name;
  }
}

TEST(PathGeometry, FindsACellsPlaceWithoutDividing) {
  for (const int width : {1, 2, 3, 530, 8191, 8192}) {
    const path::Geometry geometry({width, 8192});
    for (const Point at : {Point{0, 0}, {width - 1, 0}, {0, 8191}, {width - 1, 8191}}) {
      EXPECT_EQ(geometry.point(geometry.cell(at)), at);
    }
  }
  for (const Direction direction : kAllDirections) EXPECT_EQ(path::direction_of(step_of(direction) * 5), direction);
}

}  // namespace
}  // namespace gridlight::test
