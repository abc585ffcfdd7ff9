// A game's everyday questions, and fog, through the public header.
#include <gtest/gtest.h>

#include <gridlight/path.hpp>

namespace gridlight::path {
namespace {

TEST(PathEveryday, EachTableOfTerrainCostsFollowsEdits) {
  Map cells = *read("S..G\n....\n");
  cells.terrain = std::string{0, 1, 1, 0, 0, 2, 2, 0};
  PreparedMap map(std::move(cells));
  const PathQuery tank{.rules = {.diagonal = Diagonal::None, .terrain_costs = {1, INFINITY, 3}}};
  const PathQuery boat{.rules = {.diagonal = Diagonal::None, .terrain_costs = {NAN, 0.5}}};
  EXPECT_EQ(map.find(tank)->answer, 9);
  EXPECT_EQ(map.find(boat)->answer, 2);
  ASSERT_TRUE(map.set_cell({1, 1}, {.terrain = 1}));
  ASSERT_TRUE(map.set_cell({1, 0}, {.edges = {std::nullopt, Edge::Wall}}));
  EXPECT_EQ(map.find(tank)->status, Status::Unsolvable);
  EXPECT_EQ(map.find(boat)->answer, 3.5);
}

TEST(PathEveryday, SightRangeAndGoalCosts) {
  PreparedMap map(*read("S#G\n...\n"));
  EXPECT_FALSE(*map.can_see({0, 0}, {2, 0}));
  EXPECT_TRUE(*map.can_see({0, 1}, {2, 1}));
  EXPECT_EQ(map.visible({0, 1}, 1)->size(), 3);
  const auto range = map.reachable({.cells = {{0, 0}}, .range = 2});
  EXPECT_EQ(std::vector(range->cells.begin(), range->cells.end()), (std::vector<Point>{{0, 0}, {0, 1}, {1, 1}}));
  EXPECT_EQ(map.find({.rules = {.within = 1}})->answer, 2);
  EXPECT_EQ(map.flow_field({.cells = {{0, 0}, {2, 0}}, .goal_costs = {0, -6}})->costs[0], -2);
}

TEST(PathEveryday, APackedSearchFindsTheSamePath) {
  constexpr int kSide = 200;
  Random random(7);
  std::string costs(kSide * kSide, 1);
  for (char& cost : costs) cost = random.chance(0.5) ? 9 : 1;
  const Map map = *make_map({kSide, kSide}, std::string(kSide * kSide, 0), costs);
  const PathQuery query{.start = {{0, 0}}, .goals = {{kSide - 1, kSide - 1}}, .algorithm = &kDijkstra};
  EXPECT_EQ(solve(map, query, {.memory_limit = 600'000})->solution.path, solve(map, query)->solution.path);
}

TEST(PathEveryday, AWalkerInFogTriesTheDeadEndFirst) {
  PreparedMap map(*read("S..#G\n.###.\n.....\n"));
  for (const Algorithm* algorithm : {&kAstar, &kDstarLite}) {
    const auto walk = walk_in_fog(map, {.algorithm = algorithm, .rules = {.diagonal = Diagonal::None}, .sight = 1});
    EXPECT_EQ(walk->answer, 12);
    EXPECT_GT(walk->replans, 0);
  }
  EXPECT_EQ(map.find({.sight = 1}).error().message, "the option sight applies only to a single walk in fog");
}

}  // namespace
}  // namespace gridlight::path
