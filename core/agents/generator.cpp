#include "core/agents/generator.hpp"

#include "core/grid/direction.hpp"
#include "core/grid/random.hpp"

namespace gridlight::agents {
namespace {

constexpr int32_t kLongestBeat = 7;

// Rows of shelves, with aisles of two cells between them and around them.
Map warehouse(Extent extent) {
  const auto is_shelf = [](int32_t place, int32_t side, int32_t length) {
    const int32_t span = (side - 2) / (length + 2) * (length + 2) - 2;
    const int32_t offset = place - (side - span) / 2;
    return offset >= 0 && offset < span && offset % (length + 2) < length;
  };
  Map map{.extent = extent, .walls = std::string(extent.area(), 0)};
  for (int32_t cell = 0; cell < extent.area(); ++cell) {
    const Point at = extent.point(cell);
    map.walls[cell] = static_cast<char>(is_shelf(at.x, extent.width, 6) && is_shelf(at.y, extent.height, 2));
  }
  return map;
}

std::vector<Point> largest_region(const Map& map) {
  std::string seen = map.walls;
  std::vector<Point> largest;
  for (int32_t first = 0; first < map.extent.area(); ++first) {
    if (std::exchange(seen[first], 1) != 0) continue;
    std::vector region{map.extent.point(first)};
    for (size_t i = 0; i < region.size(); ++i) {
      for (const Direction way : kStraightDirections) {
        const Point next = region[i] + step_of(way);
        if (map.extent.contains(next) && std::exchange(seen[map.extent.index(next)], 1) == 0) region.push_back(next);
      }
    }
    if (region.size() > largest.size()) largest = std::move(region);
  }
  return largest;
}

// Up and down the longest straight line from a cell.
Route beat_from(const Map& map, Point first, Random& random) {
  Route route{first};
  const int32_t most = random.between(3, kLongestBeat);
  for (int32_t turn = random.below(4), end = turn + 4; turn < end; ++turn) {
    Route line;
    for (Point at = first; map.is_open(at) && std::ssize(line) < most;
         at = at + step_of(kStraightDirections[turn % 4])) {
      line.push_back(at);
    }
    if (line.size() > route.size()) route = std::move(line);
  }
  for (auto back = std::ssize(route) - 2; back > 0; --back) route.push_back(Point(route[back]));
  return route;
}

// Leaves them at the front.
void pick(std::vector<Point>& cells, int32_t count, Random& random) {
  for (int32_t i = 0; i < count; ++i)
    std::swap(cells[i], cells[random.between(i, static_cast<int32_t>(cells.size()) - 1)]);
}

}  // namespace

Task<Expected<void>> generate(Context& context, const Recipe& recipe, Generated& generated) {
  Problem& problem = generated.problem;
  const auto checked = checked_recipe({.generator = recipe.generator.value_or(Generator::Noise),
                                       .extent = recipe.extent,
                                       .seed = recipe.seed,
                                       .density = recipe.density});
  if (!checked) co_return Refusal(checked.error());
  // The list of a region's cells is not in a Buffer.
  generated.out_of_memory = uint64_t{32} * recipe.extent.area() > context.memory.available();
  if (!generated.out_of_memory && recipe.generator) {
    generated.out_of_memory = !co_await generate_map(context, *checked, problem.map);
  }
  if (generated.out_of_memory) co_return {};
  if (!recipe.generator) problem.map = warehouse(recipe.extent);
  problem.map = {.extent = problem.map.extent, .walls = problem.map.walls};

  Random random(recipe.seed);
  std::vector<Point> cells = largest_region(problem.map);
  std::string is_patrolled(problem.map.extent.area(), 0);
  for (int32_t guard = 0; guard < recipe.guards && !cells.empty(); ++guard) {
    pick(cells, 1, random);
    for (const Point cell : problem.guards.emplace_back(beat_from(problem.map, cells[0], random))) {
      is_patrolled[problem.map.extent.index(cell)] = 1;
    }
  }
  std::erase_if(cells, [&](Point cell) { return is_patrolled[problem.map.extent.index(cell)] != 0; });
  if (recipe.agents < 1 || recipe.agents > std::ssize(cells)) {
    co_return bad_input({}, concat({recipe.agents, " agents"}),
                        concat({"from 1 to ", cells.size(), ", the free cells of this map's largest region"}));
  }
  pick(cells, recipe.agents, random);
  for (int32_t agent = 0; agent < recipe.agents; ++agent) problem.agents.push_back({cells[agent]});
  pick(cells, recipe.agents, random);
  for (int32_t agent = 0; agent < recipe.agents; ++agent) problem.agents[agent].goal = cells[agent];
  co_return check_problem(problem);
}

}  // namespace gridlight::agents
