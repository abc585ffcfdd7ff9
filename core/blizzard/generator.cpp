#include "core/blizzard/generator.hpp"

#include <cmath>

#include "core/blizzard/bitset.hpp"
#include "core/blizzard/valley_text.hpp"
#include "core/engine/reply.hpp"
#include "core/grid/random.hpp"

namespace gridlight::blizzard {
namespace {

constexpr int kTriesBeforeThinning = 32;

Valley walled_valley(Extent inside) {
  Valley valley{
      .extent = {inside.width + 2, inside.height + 2}, .entrance = {1, 0}, .exit = {inside.width, inside.height + 1}};
  valley.cells.assign(valley.extent.area() + Valley::kPadding, kWall);
  for (const Point gap : {valley.entrance, valley.exit}) valley.cells[valley.extent.index(gap)] = kGround;
  return valley;
}

// Each cell gets a blizzard with the chance that leaves none of `to_place` over at the last cell. As in the puzzle's
// own inputs, none heads north or south in the column of a gap, so that any solver of those reads these alike.
void scatter_row(Valley& valley, int y, int32_t& to_place, Random& random) {
  const Extent inside = valley.inside();
  for (int x = 1; x <= inside.width; ++x) {
    char& cell = valley.cells[valley.extent.index({x, y})];
    cell = kGround;
    if (random.below(inside.area() - inside.index({x - 1, y - 1})) >= to_place) continue;
    --to_place;
    cell = kBlizzards[random.below(4) | (x == valley.entrance.x || x == valley.exit.x ? 1 : 0)];
  }
}

}  // namespace

Task<Reply> generate_valley(Run& run, Recipe recipe) {
  Random random(recipe.seed);
  Valley valley = walled_valley(recipe.inside);
  // Without a blizzard, the text would be read as a plain map.
  const int32_t wanted = std::max(1, static_cast<int32_t>(std::lround(recipe.density * recipe.inside.area())));
  int32_t count = wanted;
  for (int tries = 1;; ++tries) {
    int32_t to_place = count;
    for (int y = 1; y <= recipe.inside.height; ++y) {
      scatter_row(valley, y, to_place, random);
      if (run.spend(recipe.inside.width / 2)) co_await run.pause();
    }
    // There and back is enough: the walker can wait in a gap for the same weather to come round.
    Journey journey(valley, 2, run.memory);
    const Progress progress = co_await spread_cloud(run, journey);
    if (progress == Progress::OutOfMemory) co_return out_of_memory();
    if (progress == Progress::Found) break;
    if (tries % kTriesBeforeThinning == 0) count = std::max(1, count * 9 / 10);
  }
  if (count < wanted) {
    run.puzzle.notes.add(
        concat({"No valley tried with ", wanted, " blizzards could be crossed; this one has ", count, "."}));
  }
  co_return Value::record().set("text", write_valley(valley));
}

}  // namespace gridlight::blizzard
