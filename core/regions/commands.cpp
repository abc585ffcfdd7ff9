#include "core/regions/commands.hpp"

#include "core/engine/reply.hpp"
#include "core/map/commands/map_source.hpp"
#include "core/map/map_text.hpp"
#include "core/regions/repair.hpp"

namespace gridlight::regions {
namespace {

constexpr std::string_view kMazeSeedField = "maze seed";

Task<bool> mend(Run& run, Remedy remedy, Regions& regions, Map& map, Repair& repair) {
  return remedy == Remedy::Tunnels ? dig_tunnels(run, regions, map, repair) : keep_largest(run, regions, map, repair);
}

// Seeds wrap round, so that each one reported can be given as an option.
void next_seed(Recipe& recipe) { recipe.seed = recipe.seed < kSeed.most ? recipe.seed + 1 : 0; }

// A matrix has no place for costs, endpoints or comments.
Task<Reply> write_as_asked(Run& run, const Map& map) {
  const auto notation = run.options.choice<Notation>(kFormat);
  if (notation == Notation::Text) co_return Value::record().set("text", write_map(map));
  if (!map.costs.empty() || map.start || !map.goals.empty()) {
    run.puzzle.notes.add("A matrix holds only walls, so costs, the start and goals were left out.");
  }
  const bool is_json = notation == Notation::Json;
  const auto [width, height] = map.extent;
  std::string text = is_json ? "[\n" : "";
  text.reserve(height * (2 * width + 5) + 4);
  std::string row(2 * width - 1, ',');
  for (int32_t y = 0; y < height; ++y) {
    for (int32_t x = 0; x < width; ++x) row[2 * x] = map.walls[y * width + x] != 0 ? '1' : '0';
    text += is_json ? concat({"  [", row, y + 1 < height ? "],\n" : "]\n]\n"}) : row + '\n';
    if (run.spend(width / 16 + 1)) co_await run.pause();
  }
  co_return Value::record().set("text", text);
}

}  // namespace

Task<Reply> export_map(Run& run) {
  auto map = map_of(run);
  if (!map) co_return failure(map);
  co_return co_await write_as_asked(run, **map);
}

Task<Reply> repair(Run& run) {
  auto source = map_of(run);
  if (!source) co_return failure(source);
  Map map = **source;
  Regions regions(run.memory);
  Repair done(run.memory);
  if (!co_await find_regions(run, map, {.neighbours = neighbours_of(run)}, regions)) co_return out_of_memory();
  if (regions.count() == 0) co_return refuse("the map has no open cell, so there is nothing to connect");
  if (!co_await mend(run, run.options.choice<Remedy>(kMethod), regions, map, done)) co_return out_of_memory();
  Reply reply = co_await write_as_asked(run, map);
  reply->set("regions", regions.count())
      .set("changed", Value::int32s(done.changed))
      .set("tunnels", Value::int32s(done.tunnels));
  co_return reply;
}

Task<Reply> generate(Run& run) {
  auto recipe = recipe_of(run.options);
  if (!recipe) co_return failure(recipe);
  const auto remedy = run.options.choice<Remedy>(kConnect);
  const bool mends = remedy == Remedy::Tunnels || remedy == Remedy::Largest;
  const int64_t most_tries = run.options.integer(kSeeds);
  Map map;
  Regions regions(run.memory);
  for (int64_t tries = 1;; ++tries, next_seed(*recipe)) {
    if (!co_await generate_map(run, *recipe, map)) co_return out_of_memory();
    if (!co_await find_regions(run, map, {neighbours_of(run), mends}, regions)) co_return out_of_memory();
    if (remedy != Remedy::Reseed || regions.count() == 1) break;
    if (tries == most_tries) {
      co_return limited("seeds", concat({"None of the ", tries, " seeds tried gives a connected map."}),
                        Value::record().set("expanded", tries));
    }
  }
  if (mends) {
    if (regions.count() == 0) co_return refuse("these settings leave no open cell, so there is nothing to connect");
    Repair done(run.memory);
    if (!co_await mend(run, remedy, regions, map, done)) co_return out_of_memory();
  }
  if (recipe->generator == Generator::Maze) map.comments = concat({"; ", kMazeSeedField, ": ", recipe->seed, "\n"});
  Reply reply = co_await write_as_asked(run, map);
  reply->set("seed", recipe->seed).set("regions", mends ? 1 : regions.count());
  co_return reply;
}

Task<Reply> rebuild_maze(Run& run) {
  auto source = map_of(run);
  if (!source) co_return failure(source);
  const Extent extent = (*source)->extent;
  const auto field = run.puzzle.document().body({}).field(kMazeSeedField);
  const auto seed = field ? parse_integer(field->text) : std::nullopt;
  if (!seed || std::min(extent.width, extent.height) < 3) {
    co_return refuse("this is not a generated maze, which has a comment such as \"; maze seed: 7\"");
  }
  Map maze;
  if (!co_await generate_map(run, {Generator::Maze, extent, static_cast<uint64_t>(*seed)}, maze))
    co_return out_of_memory();
  co_return Value::record().set("text", write_map(maze));
}

Task<Reply> survey(Run& run) {
  auto recipe = recipe_of(run.options);
  if (!recipe) co_return failure(recipe);
  const int64_t seeds = run.options.integer(kSeeds);
  Map map;
  Regions regions(run.memory);
  int64_t connected = 0;
  int64_t all_regions = 0;
  Value first_connected;
  for (int64_t tried = 0; tried < seeds; ++tried, next_seed(*recipe)) {
    co_await run.pause(Value::record().set("expanded", tried).set("connected", connected));
    if (!co_await generate_map(run, *recipe, map)) co_return out_of_memory();
    if (!co_await find_regions(run, map, {neighbours_of(run), false}, regions)) co_return out_of_memory();
    all_regions += regions.count();
    if (regions.count() == 1 && connected++ == 0) first_connected = recipe->seed;
  }
  const auto per_seed = [&](int64_t total) { return static_cast<double>(total) / static_cast<double>(seeds); };
  co_return Value::record()
      .set("seeds", seeds)
      .set("connected", connected)
      .set("share", per_seed(connected))
      .set("meanRegions", per_seed(all_regions))
      .set("firstConnected", std::move(first_connected));
}

}  // namespace gridlight::regions
