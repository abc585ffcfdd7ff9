#include "core/cephalopod/solve.hpp"

#include "core/cephalopod/census.hpp"
#include "core/engine/reply.hpp"

namespace gridlight::cephalopod {
namespace {

// In the order of kAlgorithms.
enum MethodName : uint8_t { kLayers, kMemoDfs, kHybrid, kDoubling, kSymmetric };

// False if memory ran out.
Task<bool> drive(Run& run, const Count& count, Method& method) {
  constexpr int64_t kLeastWorkPerStep = 1000;
  int64_t look_ups = 0;
  Step step = Step::More;
  while ((step = method.advance()) == Step::More) {
    const int64_t before = std::exchange(look_ups, count.states + count.hits);
    if (run.spend(std::max(kLeastWorkPerStep, look_ups - before))) co_await run.pause(stats_of(count));
  }
  co_return step == Step::Done;
}

std::unique_ptr<Method> make_method(int name, Count& count, const Options& options) {
  const Tricks tricks{options.choice<Hash>(kHash), options.flag(kSumLastLayer), options.flag(kSymmetry)};
  const int wanted = options.has(kLayerMoves.name) ? static_cast<int>(options.integer(kLayerMoves)) : count.depth / 2;
  switch (name) {
    case kLayers: return layers(count, tricks);
    case kMemoDfs: return layers_then_memo(count, tricks, 0);
    case kHybrid: return wanted < count.depth ? layers_then_memo(count, tricks, wanted) : layers(count, tricks);
    case kDoubling: return doubling(count);
    default: return symmetric(count);
  }
}

Value depths_of(const Count& count) {
  Value depths = Value::list();
  for (int depth = 0; depth <= count.depth; ++depth) {
    if (count.boards[depth] > 0) depths.push(Value::record().set("depth", depth).set("boards", count.boards[depth]));
  }
  return depths;
}

}  // namespace

Value stats_of(const Count& count) {
  return Value::record().set("expanded", count.expanded).set("states", count.states).set("tableHits", count.hits);
}

Task<bool> add_up(Run& run, Count& count) {
  if (count.depth == 0) {
    count.sum = hash_of(count.start);
  } else {
    const auto method = make_method(run.algorithm.value_or(kSymmetric), count, run.options);
    if (!co_await drive(run, count, *method)) co_return false;
  }
  count.sum &= kAnswerMask;
  co_return true;
}

Task<Reply> solve_game(Run& run, Game game) {
  run.algorithm = run.algorithm.value_or(kSymmetric);
  Count count(game, run.memory, run.recorder);
  if (!co_await add_up(run, count)) co_return out_of_memory(stats_of(count));
  Value solution = Value::record().set("depths", depths_of(count));
  if (run.options.flag(kCountGames)) {
    Census census(count);
    if (!co_await drive(run, count, census)) co_return out_of_memory(stats_of(count));
    solution.set("games", census.games()).set("finalBoards", census.final_boards());
  }
  count.narrator.show(kFound, {count.start, 0}, count.sum, 0);
  co_return solved(count.sum, std::move(solution), stats_of(count));
}

}  // namespace gridlight::cephalopod
