// The library as a C++ programmer has it: one header, and no command.
#include <gtest/gtest.h>

#include <gridlight/agents.hpp>

namespace gridlight::agents {
namespace {

constexpr const char* kAlcove = "; agent: 0,0>2,0\n; agent: 2,0>0,0\n...\n#.#\n";

TEST(AgentsLibrary, SolvesAText) {
  const auto problem = read(kAlcove);
  ASSERT_TRUE(problem);
  EXPECT_EQ(write(*problem), kAlcove);
  const auto result = solve(*problem, {.algorithm = &kCbs});
  ASSERT_TRUE(result && result->solved());
  EXPECT_EQ(result->answer, 7);
  EXPECT_EQ(result->solution.makespan(), 4);
  EXPECT_EQ(result->solution.at(0, 100), (Point{2, 0}));
}

TEST(AgentsLibrary, AStoppedLnsKeepsItsPlan) {
  const auto generated = generate({.agents = 60});
  int calls = 0;
  const auto result = solve(generated->problem, {.algorithm = &kLns, .iterations = kUnlimited},
                            {.should_stop = [&calls] { return ++calls == 10; }});
  ASSERT_TRUE(result && result->solved());
  EXPECT_LT(result->answer, *result->stats.first_cost);
}

// Under the sanitizers, this walks every way of running out.
TEST(AgentsLibrary, EveryMemoryLimitGivesAPlanOrSaysSo) {
  const auto generated = generate({.extent = {12, 8}, .agents = 8, .guards = 1});
  for (const Algorithm* algorithm : kAlgorithms) {
    const Query query{.algorithm = algorithm, .iterations = 5};
    const auto whole = solve(generated->problem, query);
    ASSERT_TRUE(whole->solved()) << algorithm->info.name;
    for (uint64_t limit = 0; limit < 40'000; limit += 499) {
      const auto result = solve(generated->problem, query, {.memory_limit = limit});
      if (!result->solved()) {
        EXPECT_EQ(result->limit, Limit::Memory);
      } else if (algorithm != &kLns) {
        EXPECT_EQ(result->answer, whole->answer);
      }
    }
  }
}

TEST(AgentsLibrary, ACrowdHearsOfEdits) {
  Map map{.extent = {3, 1}, .walls = std::string("\0\1\0", 3)};
  const auto crowd = std::move(*Crowd::open(map));
  const int32_t id = *crowd->add({0, 0}, {2, 0});
  EXPECT_EQ(*crowd->step(), 0);
  map.walls[1] = 0;
  crowd->cell_changed({1, 0});
  EXPECT_EQ(*crowd->step(), 1);
  EXPECT_EQ(*crowd->step(), 0);
  EXPECT_EQ(*crowd->position(id), (Point{2, 0}));
}

TEST(AgentsLibrary, ACrowdThatIsRefusedMemoryGoesOn) {
  const Map map{.extent = {64, 64}, .walls = std::string(4096, 0)};
  const auto crowd = std::move(*Crowd::open(map, 1, 400'000));
  int32_t added = 0;
  while (added < 64 && crowd->add({added, 0}, {63 - added, 63})) ++added;
  ASSERT_TRUE(added > 4 && added < 64) << added;
  for (int32_t id = 1; id < added; ++id) ASSERT_TRUE(crowd->remove(id));
  for (int step = 0; step < 126; ++step) ASSERT_TRUE(crowd->step());
  EXPECT_EQ(*crowd->position(0), (Point{63, 63}));
}

}  // namespace
}  // namespace gridlight::agents
