// The typed library, through its public header alone.
#include <gtest/gtest.h>

#include <gridlight/slide.hpp>

namespace gridlight::slide {
namespace {

// The fox needs the monster as a stop.
constexpr std::string_view kThreeMoves = "F.o.\nM...\n";
// A goal far from every wall takes a long search.
constexpr std::string_view kCrowded =
    "F......M\n........\n........\n...o....\n........\n........\n........\nM......M\n";

struct Log final : EventListener {
  std::vector<Event> events;
  void on_event(const Event& event, std::span<const int32_t> /*payload*/) override { events.push_back(event); }
};

TEST(SlideLibrary, PlainValuesMakeTheBoardThatTextDoes) {
  const auto board = make_board({.width = 3,
                                 .height = 2,
                                 .foxes = {{2, 0}, {0, 0}},
                                 .monsters = {{0, 1}},
                                 .goals = {{2, 0}, {1, 1}},
                                 .solids = {{2, 1}},
                                 .walls = {{{0, 0}, {1, 0}}},
                                 .one_ways = {{{1, 1}, {1, 0}}}});
  const auto drawn = read("+-+-+-+\n|F|. f|\n+ +^+ +\n|M o #|\n+-+-+-+\n");
  ASSERT_TRUE(board && drawn);
  EXPECT_EQ(board->tiles, drawn->tiles);
  EXPECT_EQ(board->exits, drawn->exits);
  EXPECT_EQ(board->start, drawn->start);
  EXPECT_EQ(board->foxes, 2);
  EXPECT_EQ(board->goals, 2);
}

TEST(SlideLibrary, ABadBoardIsRefusedWithItsCause) {
  const auto found = [](const Layout& layout) {
    const auto board = make_board(layout);
    return board ? "" : board.error().found;
  };
  EXPECT_EQ(found({.width = 129, .height = 1}), "a board of 129 by 1");
  EXPECT_EQ(found({.width = 2, .height = 2, .foxes = {{2, 0}}}), "a fox at 2,0");
  EXPECT_EQ(found({.width = 2, .height = 2, .foxes = {{1, 0}}, .monsters = {{1, 0}}}), "a monster at 1,0");
  EXPECT_EQ(found({.width = 2, .height = 2, .goals = {{1, 1}}, .solids = {{1, 1}}}), "a goal at 1,1");
  EXPECT_EQ(found({.width = 2, .height = 2, .walls = {{{0, 0}, {1, 1}}}}), "an edge from 0,0 to 1,1");
  EXPECT_EQ(found({.width = 9, .height = 9, .monsters = std::vector<Point>(33)}), "33 pawns");
  EXPECT_EQ(read("F.o\n.?.\n").error().place.line, 2);
  EXPECT_FALSE(read(""));
}

TEST(SlideLibrary, EveryAlgorithmGivesMovesThatSolveTheBoard) {
  const auto generated = generate({.seed = 7, .moves = 9, .monsters = 2});
  ASSERT_TRUE(generated && generated->solved());
  for (const Algorithm* algorithm : kAlgorithms) {
    const auto result = solve(generated->board, {.algorithm = algorithm});
    ASSERT_TRUE(result && result->solved()) << algorithm->info.name;
    EXPECT_EQ(result->algorithm, &algorithm->info);
    EXPECT_EQ(result->answer, result->solution.moves.size());
    EXPECT_EQ(result->optimal, result->answer == 9);
    Game game(generated->board);
    for (const Move move : result->solution.moves) ASSERT_TRUE(game.play(move));
    EXPECT_TRUE(game.solved());
  }
}

TEST(SlideLibrary, AGameRefusesAnIllegalMoveAndIsSolvedFromWhereItStands) {
  Game game(*read(kThreeMoves));
  EXPECT_EQ(game.landing(0, 2), std::nullopt);
  EXPECT_FALSE(game.play({{0, 0}, {2, 0}}));
  ASSERT_TRUE(game.play({{0, 1}, {3, 1}}));
  EXPECT_EQ(solve(game.from_here())->solution.moves, (std::vector<Move>{{{3, 1}, {3, 0}}, {{0, 0}, {2, 0}}}));
}

TEST(SlideLibrary, AListenerHearsEveryExpansion) {
  for (const Algorithm* algorithm : kAlgorithms) {
    Log log;
    const auto result = solve(*read(kThreeMoves), {.algorithm = algorithm}, {.listener = &log});
    EXPECT_EQ(std::ranges::count(log.events, kTake, &Event::type), result->stats.expanded);
    EXPECT_EQ(log.events.back().type, kFound);
  }
}

TEST(SlideLibrary, AQueryOutOfRangeIsRefused) {
  EXPECT_EQ(solve(*read(kThreeMoves), {.max_moves = -1}).error().found, "-1 for the move limit");
  EXPECT_EQ(solve(*read("F..\n")).error().found, "a board with no goal");
  EXPECT_EQ(generate({.width = 33}).error().found, "33 for width");
  EXPECT_EQ(generate({.width = 2, .height = 1}).error().found, "2 pawns for 2 cells");
}

TEST(SlideLibrary, ALimitIsToldApartFromAProof) {
  EXPECT_EQ(solve(*read("F.o.\n"))->status, Status::Unsolvable);

  const auto bounded = solve(*read(kThreeMoves), {.max_moves = 2});
  EXPECT_EQ(bounded->limit, Limit::Query);
  EXPECT_EQ(bounded->stats.ruled_out(), 2U);

  EXPECT_EQ(solve(*read(kCrowded), {.algorithm = &kBfs}, {.memory_limit = 1000})->limit, Limit::Memory);

  const auto stopped = solve(*read(kCrowded), {.algorithm = &kBfs}, {.should_stop = [] { return true; }});
  EXPECT_EQ(stopped->status, Status::Limit);
  EXPECT_EQ(stopped->limit, Limit::Stopped);
  EXPECT_GT(stopped->stats.expanded, 0);
}

}  // namespace

}  // namespace gridlight::slide
