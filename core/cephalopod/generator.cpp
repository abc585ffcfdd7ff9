#include "core/cephalopod/generator.hpp"

#include "core/cephalopod/solve.hpp"
#include "core/cephalopod/text.hpp"
#include "core/engine/reply.hpp"
#include "core/grid/random.hpp"

namespace gridlight::cephalopod {
namespace {

// Low dice are the likelier, since they make captures; an emptier board gets fewer moves, as in the contest's tests.
Game random_game(const Options& options) {
  Random random(options.integer(kSeed));
  const int dice = options.has(kDice.name) ? static_cast<int>(options.integer(kDice)) : random.below(kCells);
  Game game;
  for (int cell = 0, left = dice; cell < kCells; ++cell) {
    if (random.below(kCells - cell) >= left) continue;
    const int most = random.between(3, kHighestDie + 2);
    game.board |= die_on(cell, random.between(1, std::min(most, kHighestDie)));
    --left;
  }
  game.depth = options.has(kDepth.name) ? options.integer(kDepth) : random.between(1, 8 + 4 * dice);
  return game;
}

}  // namespace

Task<Reply> generate(Run& run) {
  const Game game = random_game(run.options);
  Count count(game, run.memory);
  if (!co_await add_up(run, count)) co_return out_of_memory(stats_of(count));
  co_return Value::record().set("text", write_file({game, "", count.sum}));
}

}  // namespace gridlight::cephalopod
