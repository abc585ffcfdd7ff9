#include "core/blizzard/generator.hpp"

#include <cmath>

#include "core/blizzard/checks.hpp"
#include "core/grid/random.hpp"

namespace gridlight::blizzard {
namespace {

constexpr int kTriesPerDensity = 32;

Valley walled_valley(Extent inside) {
  Valley valley{
      .extent = {inside.width + 2, inside.height + 2}, .entrance = {1, 0}, .exit = {inside.width, inside.height + 1}};
  valley.cells.assign(valley.extent.area() + Valley::kPadding, kWall);
  for (const Point gap : {valley.entrance, valley.exit}) valley.cells[valley.extent.index(gap)] = kGround;
  return valley;
}

// Selection sampling, so that exactly `to_place` blizzards are placed. As in Advent of Code's inputs, none moves north
// or south in the column of a gap, so other solvers treat these valleys the same way.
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

Expected<void> check(const Recipe& recipe) {
  if (auto checked = check_range("width", recipe.inside.width, 2, kMaxSide - 2); !checked) return checked;
  if (auto checked = check_range("height", recipe.inside.height, 1, kMaxSide - 2); !checked) return checked;
  if (recipe.density >= 0 && recipe.density <= 1) return {};
  return refuse("the density must be from 0 to 1");
}

}  // namespace

Task<Expected<void>> generate(Context& context, const Recipe& recipe, GenerateResult& result) {
  if (auto checked = check(recipe); !checked) co_return checked;
  Random random(recipe.seed);
  Valley valley = walled_valley(recipe.inside);
  // Without a blizzard, the text would be read as a plain map.
  const int32_t wanted = std::max(1, static_cast<int32_t>(std::lround(recipe.density * recipe.inside.area())));
  int32_t count = wanted;
  for (int tries = 1;; ++tries) {
    int32_t to_place = count;
    for (int y = 1; y <= recipe.inside.height; ++y) {
      scatter_row(valley, y, to_place, random);
      if (context.spend(recipe.inside.width / 2)) co_await context.pause();
    }
    // There and back is enough: the walker can wait in a gap for the same weather to repeat.
    Search search(valley, {valley.entrance}, 2, result.stats, context.memory);
    const Progress progress = co_await kBitset.start(context, search);
    if (progress == Progress::OutOfMemory) {
      result.end_out_of_memory();
      co_return {};
    }
    if (progress == Progress::Found) break;
    if (tries % kTriesPerDensity == 0) count = std::max(1, count * 9 / 10);
  }
  result.valley = std::move(valley);
  result.blizzards = count;
  result.wanted = wanted;
  result.end_solved(count);
  co_return {};
}

}  // namespace gridlight::blizzard
