#include "core/regions/maze.hpp"

#include "core/map/generators.hpp"
#include "core/text/document.hpp"

namespace gridlight::regions {
namespace {

std::optional<int64_t> seed_of(const Map& map) {
  const Document comments(map.comments);
  const auto field = comments.body({}).field(kMazeSeedField);
  return field ? parse_integer(field->text) : std::nullopt;
}

}  // namespace

Task<Expected<void>> rebuild_maze(Context& context, const Map& map, MazeResult& result) {
  const auto [width, height] = map.extent;
  const auto seed = seed_of(map);
  if (!seed || std::min(width, height) < 3) {
    co_return refuse("this is not a generated maze, which has a comment such as \"; maze seed: 7\"");
  }
  const Recipe recipe{
      .generator = Generator::Maze, .extent = map.extent, .seed = static_cast<uint64_t>(*seed), .hex = map.hex};
  if (!co_await generate_map(context, recipe, result.map)) {
    result.end_out_of_memory();
    co_return {};
  }
  for (int32_t y = 0; y < height; ++y) {
    for (int32_t x = 0; x < width; ++x) {
      const bool is_wall = map.walls[y * width + x] != 0;
      if (is_wall == (result.map.walls[y * width + x] != 0)) continue;
      co_return refuse(concat({"this map is no longer the maze of seed ", *seed, ": the cell ", x, ",", y,
                               is_wall ? " has become a wall" : " has been opened"}));
    }
    if (context.spend(width / 16 + 1)) co_await context.pause();
  }
  result.end_solved(1);
  co_return {};
}

}  // namespace gridlight::regions
