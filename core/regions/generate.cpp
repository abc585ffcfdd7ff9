#include "core/regions/generate.hpp"

#include "core/regions/checks.hpp"
#include "core/regions/maze.hpp"
#include "core/regions/solvers/connect.hpp"

namespace gridlight::regions {
namespace {

constexpr uint64_t kLastSeed = (uint64_t{1} << 53) - 1;

// Seeds wrap around, so that each one reported is exact as a JavaScript number.
void next_seed(Recipe& recipe) { recipe.seed = recipe.seed < kLastSeed ? recipe.seed + 1 : 0; }

Expected<Recipe> first_recipe(const Recipe& recipe, int neighbours, int64_t seeds) {
  if (auto checked = check_neighbours(neighbours, recipe.hex); !checked) return failure(checked);
  if (seeds < 1 || seeds > kMaxSeeds) return bad_input({}, concat({seeds, " seeds"}), concat({"1 to ", kMaxSeeds}));
  if (!(recipe.density >= 0 && recipe.density <= 1)) return refuse("the density must be from 0 to 1");
  if (recipe.rounds < 0) return bad_input({}, concat({recipe.rounds, " rounds"}), "0 or more");
  return checked_recipe(recipe);
}

Expected<void> end_out_of_memory(Outcome& outcome) {
  outcome.end_out_of_memory();
  return {};
}

}  // namespace

Task<Expected<void>> generate(Context& context, const GenerateQuery& query, GenerateResult& result) {
  auto recipe = first_recipe(query.recipe, query.neighbours, query.seeds);
  if (!recipe) co_return failure(recipe);
  const bool repairs = query.connect == Connect::Tunnels || query.connect == Connect::Largest;
  Map& map = result.map;
  Regions regions(context.memory);
  for (;; next_seed(*recipe)) {
    if (!co_await generate_map(context, *recipe, map)) co_return end_out_of_memory(result);
    if (!co_await find_regions(context, map, {query.neighbours, repairs, false, map.hex}, regions))
      co_return end_out_of_memory(result);
    result.seed = recipe->seed;
    ++result.tried;
    if (query.connect != Connect::Reseed || regions.count() == 1) break;
    if (result.tried == query.seeds) {
      result.end_at_limit(Limit::Query, concat({"None of the ", result.tried, " seeds tried gives a connected map."}));
      co_return {};
    }
  }
  if (repairs) {
    if (regions.count() == 0) co_return refuse("these settings leave no floor cell, so there is nothing to connect");
    const RepairMethod method = query.connect == Connect::Tunnels ? RepairMethod::Tunnels : RepairMethod::Largest;
    Changes changes(context.memory);
    if (!co_await connect(context, method, regions, map, changes)) co_return end_out_of_memory(result);
  }
  if (recipe->generator == Generator::Maze) map.comments = concat({"; ", kMazeSeedField, ": ", recipe->seed, "\n"});
  result.end_solved(repairs ? 1 : regions.count());
  co_return {};
}

Task<Expected<void>> survey(Context& context, const SurveyQuery& query, SurveyResult& result) {
  auto recipe = first_recipe(query.recipe, query.neighbours, query.seeds);
  if (!recipe) co_return failure(recipe);
  Map map;
  Regions regions(context.memory);
  for (; result.tried < query.seeds; ++result.tried, next_seed(*recipe)) {
    co_await context.pause();
    if (!co_await generate_map(context, *recipe, map)) co_return end_out_of_memory(result);
    if (!co_await find_regions(context, map, {query.neighbours, false, false, map.hex}, regions))
      co_return end_out_of_memory(result);
    result.regions += regions.count();
    if (regions.count() == 1 && result.connected++ == 0) result.first_connected = recipe->seed;
  }
  result.end_solved(static_cast<double>(result.connected) / static_cast<double>(result.tried));
  co_return {};
}

}  // namespace gridlight::regions
