#include "core/cephalopod/generator.hpp"

#include "core/cephalopod/counting.hpp"
#include "core/grid/random.hpp"

namespace gridlight::cephalopod {
namespace {

// Low dice are more likely, since they make captures; an emptier board gets fewer moves, as in the contest's tests.
Game random_game(const GenerateQuery& query) {
  Random random(query.seed);
  const int dice = query.dice ? *query.dice : random.below(kCells);
  Game game;
  for (int cell = 0, left = dice; cell < kCells; ++cell) {
    if (random.below(kCells - cell) >= left) continue;
    const int most = random.between(3, kHighestDie + 2);
    game.board |= die_on(cell, random.between(1, std::min(most, kHighestDie)));
    --left;
  }
  game.depth = query.depth ? *query.depth : random.between(1, 8 + 4 * dice);
  return game;
}

}  // namespace

Task<Expected<void>> generate(Context& context, const GenerateQuery& query, GenerateResult& result) {
  if (const int dice = query.dice.value_or(0); dice < 0 || dice > kCells) {
    co_return bad_input({}, concat({dice, " dice"}), concat({"a whole number from 0 to ", kCells}));
  }
  result = {};
  result.game = random_game(query);
  if (auto checked = check(result.game, query.counting); !checked) co_return checked;
  Count count(result.game, context.memory);
  const bool done = co_await add_up(context, count, query.counting, result.stats);
  if (done) {
    result.end_solved(count.sum);
  } else {
    result.end_out_of_memory();
  }
  co_return {};
}

}  // namespace gridlight::cephalopod
