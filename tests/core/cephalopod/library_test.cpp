// The typed library, through its public header alone.
#include <gtest/gtest.h>

#include <algorithm>
#include <gridlight/cephalopod.hpp>

namespace gridlight::cephalopod {
namespace {

constexpr std::string_view kFiveMoves = "5\n5 0 5\n0 6 2\n0 2 4\n";
constexpr uint32_t kItsAnswer = 996859308;

struct Log final : EventListener {
  std::vector<Event> events;
  void on_event(const Event& event, std::span<const int32_t> /*payload*/) override { events.push_back(event); }
};

TEST(CephalopodLibrary, PlainValuesMakeTheGameThatTextDoes) {
  const Cells cells{5, 0, 5, 0, 6, 2, 0, 2, 4};
  const auto game = make_game(cells, 5);
  const auto written = read(kFiveMoves);
  ASSERT_TRUE(game && written);
  EXPECT_EQ(*game, *written);
  EXPECT_EQ(cells_of(game->board), cells);
}

TEST(CephalopodLibrary, EveryAlgorithmGivesTheSumWithOrWithoutAListener) {
  for (const Algorithm* algorithm : kAlgorithms) {
    Log log;
    const auto silent = solve(*read(kFiveMoves), {.algorithm = algorithm, .hash = Hash::Fnv, .symmetry = true});
    const auto heard = solve(*read(kFiveMoves), {.algorithm = algorithm}, {.listener = &log});
    ASSERT_TRUE(silent && heard && heard->solved()) << algorithm->info.name;
    EXPECT_EQ(silent->answer, kItsAnswer);
    EXPECT_EQ(heard->answer, kItsAnswer);
    EXPECT_EQ(heard->algorithm, &algorithm->info);
    EXPECT_GT(std::ranges::count(log.events, kTake, &Event::type), 0);
    EXPECT_EQ(log.events.back().type, kFound);
  }
}

TEST(CephalopodLibrary, GamesAreCountedOnlyWhenAsked) {
  // Nine cells for the first die and eight for the second, and either order gives the same board.
  const auto result = solve(*make_game({}, 2), {.count_games = true});
  EXPECT_EQ(result->solution.games, "72");
  EXPECT_EQ(result->solution.final_boards, 36U);
  EXPECT_EQ(solve(*make_game({}, 2))->solution.games, "");
}

TEST(CephalopodLibrary, EachPlayHasItsShareOfTheSum) {
  const Game game = *read(kFiveMoves);
  const auto result = shares(game);
  EXPECT_EQ(result->shares, (std::vector<uint32_t>{187907052, 900073040, 982621040}));
  EXPECT_EQ(result->answer, kItsAnswer);
  EXPECT_EQ(solve(plays_of(game).at(1).after)->answer, 900073040);
  EXPECT_EQ(plays_of(*make_game({1, 0, 2, 6, 6, 6, 6, 6, 6}, 1)).at(0).captured, (std::vector<Point>{{0, 0}, {2, 0}}));
}

TEST(CephalopodLibrary, AGeneratedGameComesWithItsAnswer) {
  const auto generated = generate({.seed = 7, .dice = 4, .depth = 6});
  ASSERT_TRUE(generated && generated->solved());
  EXPECT_EQ(std::ranges::count(cells_of(generated->game.board), 0), 5);
  EXPECT_EQ(generated->game.depth, 6);
  EXPECT_EQ(generated->answer, solve(generated->game, {.algorithm = &kLayers})->answer);
}

TEST(CephalopodLibrary, WhatIsOutOfRangeIsRefusedWithItsCause) {
  EXPECT_EQ(make_game({0, 7}, 1).error().found, "7 at 1,0");
  EXPECT_EQ(make_game({}, -1).error().found, "a depth of -1");
  EXPECT_EQ(read("5\n505\n092\n024\n").error().place.line, 3);
  EXPECT_FALSE(read(""));
  EXPECT_EQ(solve({.board = 1U << 27, .depth = 1}).error().found, "a board with more than 9 cells");
  EXPECT_EQ(solve(*read(kFiveMoves), {.layer_moves = -1}).error().found, "-1 for layerMoves");
  EXPECT_EQ(generate({.dice = 10}).error().found, "10 dice");
}

TEST(CephalopodLibrary, ALimitEndsTheCountAndKeepsItsStats) {
  const Game game = *make_game({}, 40);
  EXPECT_EQ(solve(game, {}, {.memory_limit = 1000})->limit, Limit::Memory);

  const auto stopped = solve(game, {}, {.should_stop = [] { return true; }});
  EXPECT_EQ(stopped->status, Status::Limit);
  EXPECT_EQ(stopped->limit, Limit::Stopped);
  EXPECT_GT(stopped->stats.expanded, 0);
}

}  // namespace

}  // namespace gridlight::cephalopod
