// The library as a C++ programmer has it: one header, and no command.
#include <gtest/gtest.h>

#include <gridlight/blizzard.hpp>

namespace gridlight::blizzard {
namespace {

constexpr std::string_view kText = "#.####\n#>..<#\n#....#\n####.#\n";

std::vector<Point> route_of(const Result& result) { return {result.solution.path.begin(), result.solution.path.end()}; }

struct EventLog : EventListener {
  void on_event(const Event& event, std::span<const int32_t> /*payload*/) override { events.push_back(event); }
  std::vector<Event> events;
};

TEST(BlizzardLibrary, SolvesAValleyOfPlainValues) {
  const auto valley = make_valley({6, 4}, "#.#####>..<##....#####.#");
  ASSERT_TRUE(valley);
  EXPECT_EQ(write_valley(*valley), kText);
  const auto result = solve(*valley);
  ASSERT_TRUE(result && result->solved());
  EXPECT_EQ(result->answer, 6);
  EXPECT_EQ(result->algorithm, &kBitset.info);
}

TEST(BlizzardLibrary, SaysWhatIsWrongWithAValley) {
  EXPECT_EQ(make_valley({2, 2}, "#..#").error().found, "a valley of 2 by 2");
  EXPECT_EQ(make_valley({3, 3}, "#.##.#").error().found, "6 cells");
  EXPECT_EQ(make_valley({3, 3}, "#.## ##.#").error().place.line, 2);
  EXPECT_EQ(make_valley({3, 3}, "#.##.####").error().found, "no gap in the bottom wall");
  EXPECT_EQ(read("#.#\n#2#\n#.#\n").error().place.column, 2);
}

TEST(BlizzardLibrary, EveryAlgorithmFindsARouteThatArrivesAndTellsItsListener) {
  const Valley valley = *read(kText);
  for (const Algorithm* algorithm : kAlgorithms) {
    SCOPED_TRACE(algorithm->info.name);
    const Query query{.legs = 3, .algorithm = algorithm};
    const Result result = *solve(valley, query);
    EXPECT_EQ(result.algorithm, &algorithm->info);
    EXPECT_EQ(result.solution.arrivals, (std::vector{6, 14, 22}));
    EXPECT_EQ(check_route(valley, route_of(result), 3)->ending, Ending::Arrived);
    EventLog log;
    EXPECT_EQ(route_of(*solve(valley, query, {.listener = &log})), route_of(result));
    ASSERT_GT(log.events.size(), 1);
    EXPECT_EQ(log.events.back().type, kFound);
    EXPECT_EQ(log.events.back().cost, 22);
  }
}

TEST(BlizzardLibrary, EveryAlgorithmProvesThatThereIsNoWay) {
  const Valley valley = *read("#.###\n#>><#\n#####\n#...#\n###.#\n");
  for (const Algorithm* algorithm : kAlgorithms) {
    EXPECT_EQ(solve(valley, {.algorithm = algorithm})->status, Status::Unsolvable) << algorithm->info.name;
  }
}

TEST(BlizzardLibrary, RefusesAQueryThatIsOutOfRange) {
  const Valley valley = *read(kText);
  EXPECT_EQ(solve(valley, {.legs = 0}).error().found, "0 for the number of legs");
  EXPECT_EQ(solve(valley, {.legs = kMaxLegs + 1}).error().expected, "1 to 1000");
  EXPECT_EQ(solve_from(valley, {.cell = {1, 1}}).error().found, "a walker at 1,1");
  EXPECT_EQ(solve_from(valley, {.cell = valley.exit}).error().found, "a walker at 4,3");
  EXPECT_EQ(solve_from(valley, {.cell = valley.exit, .leg = 1}).error().found, "1 for the leg");
  EXPECT_EQ(check_route(valley, {}).error().message, "a route starts at the entrance, 1,0");
  EXPECT_EQ(snapshot(valley, -1).error().found, "-1 for the minute");
  EXPECT_EQ(generate({.inside = {1, 5}}).error().found, "1 for the width");
  EXPECT_EQ(generate({.density = 1.5}).error().message, "the density must be from 0 to 1");
}

TEST(BlizzardLibrary, EveryAlgorithmEndsAtAMemoryLimitOrWhenToldToStop) {
  const Valley valley = generate({.inside = {100, 35}})->valley;
  for (const Algorithm* algorithm : kAlgorithms) {
    SCOPED_TRACE(algorithm->info.name);
    const Query query{.legs = kMaxLegs, .algorithm = algorithm};
    const Result starved = *solve(valley, query, {.memory_limit = 1000});
    EXPECT_EQ(starved.status, Status::Limit);
    EXPECT_EQ(starved.limit, Limit::Memory);
    const Result stopped = *solve(valley, query, {.should_stop = [] { return true; }});
    EXPECT_EQ(stopped.status, Status::Limit);
    EXPECT_EQ(stopped.limit, Limit::Stopped);
    EXPECT_GT(stopped.stats.expanded, 0);
  }
}

TEST(BlizzardLibrary, FindsTheFaultInARouteAndTheBestWayOn) {
  const Valley valley = *read(kText);
  const RouteCheck check = *check_route(valley, *read_route("v>", valley.entrance));
  EXPECT_EQ(check.ending, Ending::Hit);
  EXPECT_EQ(check.fault, (Point{2, 1}));
  EXPECT_EQ(check.safe, (std::vector<Point>{{1, 0}, {1, 2}, {1, 1}}));
  const Result hint = *solve_from(valley, check.walker);
  EXPECT_EQ(hint.answer, 6);
  EXPECT_EQ(hint.solution.path[1], (Point{1, 2}));
}

TEST(BlizzardLibrary, WritesTheValleyAtAMinute) {
  EXPECT_EQ(snapshot(*read(kText), 1)->text, "#.####\n#.><.#\n#....#\n####.#\n");
  EXPECT_EQ(snapshot(*read("#.###\n#>.<#\n###.#\n"), 1)->overlaps, 1);
}

}  // namespace
}  // namespace gridlight::blizzard
