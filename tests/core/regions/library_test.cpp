// The library as a C++ programmer has it: one header, and no command.
#include <gtest/gtest.h>

#include <gridlight/regions.hpp>

namespace gridlight::regions {
namespace {

// Three regions, which touch at their corners.
constexpr std::string_view kIslands = "..#.\n..#.\n##.#\n";

std::vector<int32_t> items(const Array<int32_t>& array) { return {array.begin(), array.end()}; }

Map noise(int32_t side) { return generate({.recipe = {.generator = Generator::Noise, .extent = {side, side}}})->map; }

struct EventLog : EventListener {
  void on_event(const Event& event, std::span<const int32_t> /*payload*/) override { events.push_back(event); }
  std::vector<Event> events;
};

TEST(RegionsLibrary, SolvesAMapOfPlainValues) {
  const auto map = make_map({4, 2}, {0, 1, 0, 0, 0, 1, 0, 0});
  ASSERT_TRUE(map);
  const auto result = solve(*map);
  ASSERT_TRUE(result && result->solved());
  EXPECT_EQ(result->answer, 2);
  EXPECT_EQ(result->algorithm, &kRuns.info);
  EXPECT_FALSE(result->solution.connected);
  EXPECT_EQ(items(result->solution.sizes), (std::vector{2, 4}));
  EXPECT_TRUE(result->solution.labels.empty());
  EXPECT_FALSE(result->solution.joined.has_value());
}

TEST(RegionsLibrary, ReadsTextAndSaysWhereItIsWrong) {
  EXPECT_EQ(write(*read("0,1\n1,1\n", {.value = 0})), "#.\n..\n");
  EXPECT_EQ(write(*read("2 1\n.#\n"), Notation::Csv), "0,1\n");
  EXPECT_EQ(read("...\n..\n").error().place.line, 2);
}

TEST(RegionsLibrary, EveryAlgorithmGivesTheSameSolution) {
  const Map map = *read(kIslands);
  for (const Algorithm* algorithm : kAlgorithms) {
    SCOPED_TRACE(algorithm->info.name);
    Query query{.bounds = true, .labels = true, .joined = {{0, 0}, {3, 0}}, .algorithm = algorithm};
    const Result result = *solve(map, query);
    EXPECT_EQ(result.algorithm, &algorithm->info);
    EXPECT_EQ(items(result.solution.labels), (std::vector{0, 0, -1, 1, 0, 0, -1, 1, -1, -1, 2, -1}));
    EXPECT_EQ(items(result.solution.bounds), (std::vector{0, 0, 1, 1, 3, 0, 3, 1, 2, 2, 2, 2}));
    EXPECT_EQ(result.solution.joined, false);
    query.neighbours = 8;
    EXPECT_EQ(solve(map, query)->solution.joined, true);
  }
}

TEST(RegionsLibrary, AListenerHearsEveryCellAndThenTheCount) {
  EventLog log;
  ASSERT_TRUE(solve(*read(kIslands), {.algorithm = &kFloodFill}, {.listener = &log}));
  EXPECT_EQ(std::ranges::count(log.events, kTake, &Event::type), 7);
  EXPECT_EQ(log.events.back().type, kFound);
  EXPECT_EQ(log.events.back().detail, 3);
}

TEST(RegionsLibrary, RefusesAQueryThatIsOutOfRange) {
  const Map map = *read(kIslands);
  EXPECT_EQ(solve(map, {.neighbours = 6}).error().found, "6 neighbours");
  EXPECT_EQ(solve(map, {.joined = {{0, 0}, {4, 0}}}).error().expected, "a cell from 0,0 to 3,2");
  EXPECT_EQ(solve(map, {.joined = {{0, 0}}}).error().expected, "two cells or more");
  EXPECT_EQ(repair(map, {.neighbours = 0}).error().found, "0 neighbours");
  EXPECT_EQ(survey({.seeds = 0}).error().found, "0 seeds");
  EXPECT_EQ(survey({.recipe = {.density = 2}}).error().message, "the density must be from 0 to 1");
  EXPECT_EQ(generate({.recipe = {.rounds = -1}}).error().found, "-1 rounds");
  EXPECT_FALSE(generate({.recipe = {.extent = {2, 2}}}));
}

TEST(RegionsLibrary, EveryAlgorithmEndsAtAMemoryLimitOrWhenToldToStop) {
  const Map map = noise(2000);
  for (const Algorithm* algorithm : kAlgorithms) {
    SCOPED_TRACE(algorithm->info.name);
    const Query query{.algorithm = algorithm};
    const Result starved = *solve(map, query, {.memory_limit = 1000});
    EXPECT_EQ(starved.status, Status::Limit);
    EXPECT_EQ(starved.limit, Limit::Memory);
    const Result stopped = *solve(map, query, {.should_stop = [] { return true; }});
    EXPECT_EQ(stopped.status, Status::Limit);
    EXPECT_EQ(stopped.limit, Limit::Stopped);
    EXPECT_GT(stopped.stats.expanded, 0);
  }
}

TEST(RegionsLibrary, RepairsByEitherMethod) {
  const Map map = *read(".##..\n");
  const RepairResult dug = *repair(map);
  EXPECT_EQ(dug.answer, 2);
  EXPECT_EQ(write(dug.map), ".....\n");
  EXPECT_EQ(items(dug.tunnels), (std::vector{0, 3, 2}));
  const RepairResult filled = *repair(map, {.method = RepairMethod::Largest});
  EXPECT_EQ(write(filled.map), "###..\n");
  EXPECT_EQ(items(filled.changed), std::vector{0});
}

TEST(RegionsLibrary, ReseedingStopsAtTheFirstSeedThatASurveyFindsConnected) {
  const Recipe recipe{.generator = Generator::Noise, .extent = {8, 8}, .density = 0.35};
  const GenerateResult generated = *generate({.recipe = recipe, .connect = Connect::Reseed});
  EXPECT_TRUE(solve(generated.map)->solution.connected);
  EXPECT_EQ(survey({.recipe = recipe, .seeds = 200})->first_connected, generated.seed);
}

TEST(RegionsLibrary, RebuildsAMazeOnlyWhileItsWallsAreThoseOfItsSeed) {
  Map maze = generate({.recipe = {.generator = Generator::Maze, .extent = {9, 7}, .seed = 5}})->map;
  EXPECT_EQ(rebuild_maze(maze)->map.walls, maze.walls);
  maze.walls[maze.extent.index({3, 1})] = 1;
  EXPECT_EQ(rebuild_maze(maze).error().message,
            "this map is no longer the maze of seed 5: the cell 3,1 has become a wall");
  maze.walls[0] = 0;
  EXPECT_EQ(rebuild_maze(maze).error().message,
            "this map is no longer the maze of seed 5: the cell 0,0 has been opened");
}

}  // namespace
}  // namespace gridlight::regions
