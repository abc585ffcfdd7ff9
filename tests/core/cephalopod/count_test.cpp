#include <gtest/gtest.h>

#include "core/cephalopod/move_table.hpp"
#include "core/cephalopod/text.hpp"
#include "core/grid/random.hpp"
#include "tests/core/support/ask.hpp"

namespace gridlight::cephalopod {
namespace {

Board random_board(Random& random) {
  Board board = 0;
  for (int cell = 0; cell < kCells; ++cell) {
    if (random.chance(0.6)) board |= die_on(cell, random.between(1, random.between(1, kHighestDie)));
  }
  return board;
}

Moves moves_by_the_rules(Board board) {
  Moves moves;
  for (int cell = 0; cell < kCells; ++cell) {
    if (die_at(board, cell) == 0) add_moves_at(board, cell, moves);
  }
  return moves;
}

uint32_t play_every_game(Board board, int64_t left) {
  if (left == 0 || is_full(board)) return hash_of(board);
  uint32_t sum = 0;
  for (const Move& move : moves_by_the_rules(board)) sum += play_every_game(move.after, left - 1);
  return sum & kAnswerMask;
}

const std::vector<test::Given> kMethods{
    {{"algorithm", "layers"}},   {{"algorithm", "memo-dfs"}},  {{"algorithm", "hybrid"}, {"symmetry", "true"}},
    {{"algorithm", "doubling"}}, {{"algorithm", "symmetric"}}, {{"countGames", "true"}}};

TEST(Cephalopod, TurnsCombineAndUndo) {
  const Board board = 0'012'345'660;
  for (Transform first = 0; first < kTransforms; ++first) {
    EXPECT_EQ(transformed(transformed(board, first), inverse_of(first)), board);
    for (Transform second = 0; second < kTransforms; ++second) {
      EXPECT_EQ(transformed(transformed(board, first), second), transformed(board, combined(first, second)));
    }
  }
}

TEST(Cephalopod, TheMoveTableFollowsTheRules) {
  Random random(1);
  for (int round = 0; round < 20000; ++round) {
    const Board board = random_board(random);
    const Moves moves = moves_by_the_rules(board);
    const Move* move = moves.begin();
    MoveTable::shared().for_each_move(board, [&](MoveTable::Link link) {
      const Eight twins = TwinTable::shared().twins(board) + MoveTable::shared().twins_change(link);
      const Transform transform = round % kTransforms;
      ASSERT_EQ(Twin{twins[transform]}.board(), transformed(move->after, transform));
      ASSERT_EQ(level_of(board) + 1 + link.extra_levels(), level_of(move->after));
      ++move;
    });
    ASSERT_EQ(move, moves.end());
  }
}

TEST(Cephalopod, EveryMethodMatchesPlayingEveryGame) {
  Random random(2);
  for (int round = 0; round < 60; ++round) {
    const Game game{random_board(random), random.below(7)};
    for (const test::Given& method : kMethods) {
      Recorder recorder;
      const Reply reply = test::ask("solve", write_game(game), method, round % 2 == 0 ? &recorder : nullptr);
      ASSERT_EQ((*reply)["answer"].number(), play_every_game(game.board, game.depth)) << write_game(game);
    }
  }
}

TEST(Cephalopod, AnyBudgetGivesTheAnswerOrALimit) {
  const Game game{0'100'020'003, 6};
  const uint32_t answer = play_every_game(game.board, game.depth);
  for (test::Given method : kMethods) {
    int solved = 0;
    for (int bytes = 1; bytes < 1 << 21; bytes += bytes / 2 + 1) {
      method["memoryLimitMb"] = std::to_string(bytes / 1048576.0);
      const Reply reply = test::ask("solve", write_game(game), method);
      if ((*reply)["status"].text() == "limit") continue;
      ++solved;
      ASSERT_EQ((*reply)["answer"].number(), answer);
    }
    EXPECT_GT(solved, 0);
  }
}

}  // namespace
}  // namespace gridlight::cephalopod
