#include "core/cephalopod/plays.hpp"

#include "core/cephalopod/counting.hpp"

namespace gridlight::cephalopod {
namespace {

Moves legal_moves(Game game) { return game.depth > 0 ? moves_of(game.board) : Moves{}; }

Point point_of(int cell) { return {cell % 3, cell / 3}; }

}  // namespace

std::vector<Play> plays_of(Game game) {
  const Moves moves = legal_moves(game);
  std::vector<Play> plays(moves.count);
  for (int i = 0; i < moves.count; ++i) {
    const Move& move = moves.items[i];
    plays[i].cell = point_of(move.cell);
    plays[i].after = {move.after, game.depth - 1};
    for (uint32_t rest = move.captured; rest != 0; rest &= rest - 1) {
      plays[i].captured.push_back(point_of(std::countr_zero(rest)));
    }
  }
  return plays;
}

std::vector<Game> simpler_games(Game game) {
  std::vector<Game> games;
  const auto offer = [&](Board board, int64_t depth) {
    if (depth > 0) games.push_back({board, depth});
  };
  offer(game.board, game.depth / 2);
  for (const Move& move : legal_moves(game)) offer(move.after, game.depth - 1);
  offer(game.board, game.depth - 1);
  for (int cell = 0; cell < kCells; ++cell) {
    if (die_at(game.board, cell) > 0) offer(game.board & ~die_on(cell, 7), game.depth);
  }
  return games;
}

Task<Expected<void>> shares(Context& context, const Game& game, const Query& query, SharesResult& result) {
  if (auto checked = check(game, query); !checked) co_return checked;
  result = {};
  const Moves moves = legal_moves(game);
  uint32_t sum = moves.count == 0 ? hash_of(game.board) : 0;
  for (const Move& move : moves) {
    Count count({move.after, game.depth - 1}, context.memory);
    const bool done = co_await add_up(context, count, query, result.stats);
    if (!done) {
      result.end_out_of_memory();
      co_return {};
    }
    result.shares.push_back(count.sum);
    sum += count.sum;
  }
  result.end_solved(sum & kAnswerMask);
  co_return {};
}

}  // namespace gridlight::cephalopod
