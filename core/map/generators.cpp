#include "core/map/generators.hpp"

#include <algorithm>

#include "core/map/solvers/cell_rows.hpp"
#include "core/map/solvers/disjoint_sets.hpp"

namespace gridlight {
namespace {

constexpr int32_t kSmallestRoom = 3;
constexpr int32_t kSmallestPlot = kSmallestRoom + 1;  // A room, and the wall above it or to its left.
constexpr int32_t kCellsPerUsualRoom = 130;

std::span<char> row_of(Map& map, int32_t y) {
  return std::span(map.walls).subspan(y * map.extent.width, map.extent.width);
}

// A hexagon becomes a wall if at least 4 of itself and its six neighbours are. `rows` are those above, level and below,
// each with one more cell at either end.
void smooth_hex_walls(std::array<const char*, 3> rows, int32_t y, Map& map) {
  for (Point at{0, y}; at.x < map.extent.width; ++at.x) {
    int walls = rows[1][at.x + 1] != 0 ? 1 : 0;
    for (const Direction direction : kAllDirections) {
      if (const auto next = hex_neighbour(map.hex, at, direction)) walls += rows[next->y - y + 1][next->x + 1];
    }
    row_of(map, y)[at.x] = walls >= 4 ? 1 : 0;
  }
}

// Noise is a cave that has had no smoothing. Whatever lies outside the map counts as wall.
Task<bool> grow_caves(Context& context, Recipe recipe, Map& map) {
  const auto [width, height] = recipe.extent;
  Random random(recipe.seed);
  for (int32_t y = 0; y < height; ++y) {
    scatter_walls(row_of(map, y), recipe.density, random);
    if (context.spend(width / 16 + 1)) co_await context.pause();
  }
  std::string before;  // Three rows as they were before this round.
  const auto copy_of = [&](int32_t y) { return &before[(y + 3) % 3 * (width + 2)]; };
  for (int32_t round = 0; recipe.generator == Generator::Caves && round < recipe.rounds; ++round) {
    before.assign(3 * (width + 2), 1);
    for (int32_t y = -1; y < height; ++y) {
      if (y + 1 < height) {
        std::memcpy(copy_of(y + 1) + 1, row_of(map, y + 1).data(), width);
      } else {
        std::memset(copy_of(y + 1) + 1, 1, width);
      }
      const bool is_square = map.hex == Hex::None;
      if (y >= 0 && is_square) smooth_walls(copy_of(y - 1), copy_of(y), copy_of(y + 1), row_of(map, y));
      if (y >= 0 && !is_square) smooth_hex_walls({copy_of(y - 1), copy_of(y), copy_of(y + 1)}, y, map);
      if (context.spend(is_square ? width / 128 + 1 : width)) co_await context.pause();
    }
  }
  co_return true;
}

// How many plots of the smallest size fit across and down.
Extent most_plots(Extent extent) { return {(extent.width - 1) / kSmallestPlot, (extent.height - 1) / kSmallestPlot}; }

// Plots as near to square as they can be, and a few more than there are rooms where there is space.
Extent plots_for(const Recipe& recipe) {
  const Extent most = most_plots(recipe.extent);
  Extent plots{1, 1};
  while (plots.area() < recipe.rooms + recipe.rooms / 5 && plots != most) {
    const bool wide = recipe.extent.width * plots.height >= recipe.extent.height * plots.width;
    ++(plots.height == most.height || (wide && plots.width < most.width) ? plots.width : plots.height);
  }
  return plots;
}

// Opens the rectangle with these two corners.
void carve(Map& map, Point a, Point b) {
  for (int32_t y = std::min(a.y, b.y); y <= std::max(a.y, b.y); ++y) {
    std::memset(&row_of(map, y)[std::min(a.x, b.x)], 0, std::abs(a.x - b.x) + 1);
  }
}

// Returns a cell of the room, for its corridors to start from.
Point carve_room(Map& map, Extent plots, Point plot, Random& random) {
  const auto pick_span = [&](int32_t side, int32_t count, int32_t index) {
    const int32_t first = 1 + (side - 1) * index / count;
    const int32_t space = (side - 1) * (index + 1) / count - first;
    const int32_t length = random.between(std::max(kSmallestRoom, space / 2), std::max(kSmallestRoom, space - 1));
    const int32_t begin = first + random.between(0, space - length);
    return std::pair(begin, begin + length - 1);
  };
  const auto [left, right] = pick_span(map.extent.width, plots.width, plot.x);
  const auto [top, bottom] = pick_span(map.extent.height, plots.height, plot.y);
  carve(map, {left, top}, {right, bottom});
  return {random.between(left + 1, right - 1), random.between(top + 1, bottom - 1)};
}

void carve_corridor(Map& map, Point from, Point to, Random& random) {
  const Point bend = random.chance(0.5) ? Point{from.x, to.y} : Point{to.x, from.y};
  carve(map, from, bend);
  carve(map, bend, to);
}

// Each room gets a corridor to an earlier one, so the map is always connected; some get two, which makes loops.
Task<bool> build_rooms(Context& context, Recipe recipe, Map& map) {
  const Extent plots = plots_for(recipe);
  Random random(recipe.seed);
  std::vector<Point> last_in_column(plots.width);
  constexpr Point kNone;  // The corner is never in a room.
  Point last;
  int32_t last_row = -1;
  for (int32_t index = 0, wanted = recipe.rooms; wanted > 0; ++index) {
    if (random.below(plots.area() - index) >= wanted) continue;
    --wanted;
    const Point plot = plots.point(index);
    const Point room = carve_room(map, plots, plot, random);
    const Point above = std::exchange(last_in_column[plot.x], room);
    const bool goes_up = above != kNone && (last_row != plot.y || random.chance(0.6));
    if (goes_up) carve_corridor(map, room, above, random);
    if (goes_up ? last_row == plot.y && random.chance(0.4) : last != kNone) carve_corridor(map, room, last, random);
    last = room;
    last_row = plot.y;
    if (context.spend(map.extent.area() / plots.area() / 64 + 8)) co_await context.pause();
  }
  co_return true;
}

// Kruskal's algorithm. The cells with two odd coordinates start open, each a set; the walls between them are taken in
// random order, and one is opened whenever it separates two sets.
Task<bool> build_maze(Context& context, Recipe recipe, Map& map) {
  const Extent junctions{(map.extent.width - 1) / 2, (map.extent.height - 1) / 2};
  const auto cell_of = [&](int32_t node) { return map.extent.index(junctions.point(node) * 2 + Point{1, 1}); };
  const MaybeTracer listener{context.listener};
  DisjointSets sets(context.memory);
  Buffer<int32_t> walls(context.memory);  // Twice a junction for the wall to its right; one more for the wall below it.
  if (!sets.make_room(junctions.area()) || !walls.reserve(2 * junctions.area())) co_return false;
  for (int32_t node = 0; node < junctions.area(); ++node) {
    map.walls[cell_of(node)] = 0;
    sets.add(node, cell_of(node), listener);
    if (node % junctions.width + 1 < junctions.width) walls.push_in_room(2 * node);
    if (node + junctions.width < junctions.area()) walls.push_in_room(2 * node + 1);
    if (context.spend(1)) co_await context.pause();
  }
  for (Random random(recipe.seed); sets.count() > 1;) {
    std::swap(walls[random.below(static_cast<int32_t>(walls.size()))], walls.back());
    const int32_t wall = walls.pop();
    const bool is_below = wall % 2 == 1;
    const int32_t node = wall / 2;
    const int32_t cell = cell_of(node) + (is_below ? map.extent.width : 1);
    if (sets.unite(node, node + (is_below ? junctions.width : 1), cell, listener)) {
      map.walls[cell] = 0;
      sets.tell(listener, kTake, node, node, cell, 1);
    }
    if (context.spend(3)) co_await context.pause();
  }
  co_return true;
}

}  // namespace

Expected<Recipe> checked_recipe(Recipe recipe) {
  const auto [width, height] = recipe.extent;
  if (std::max(width, height) > kMaxMapSide) {
    return bad_input({}, concat({"a map of ", width, " by ", height}),
                     concat({"sides up to ", kMaxMapSide, ", the limit"}));
  }
  const std::string too_small = concat({"a map of ", width, " by ", height, " is too small for "});
  const int32_t least_side = recipe.generator == Generator::Noise   ? 1
                             : recipe.generator == Generator::Rooms ? kSmallestPlot + 1
                                                                    : 3;
  if (std::min(width, height) < least_side) {
    return refuse(concat({too_small, "this generator, which needs at least ", least_side, " a side"}));
  }
  if (recipe.generator != Generator::Rooms) return recipe;
  if (recipe.rooms <= 0) recipe.rooms = std::max(1, recipe.extent.area() / kCellsPerUsualRoom);
  if (const int32_t most = most_plots(recipe.extent).area(); recipe.rooms > most) {
    return refuse(concat({too_small, recipe.rooms, " rooms: it holds at most ", most}));
  }
  return recipe;
}

Task<bool> generate_map(Context& context, Recipe recipe, Map& map) {
  map = {.extent = recipe.extent, .walls = std::string(recipe.extent.area(), 1), .hex = recipe.hex};
  if (recipe.generator == Generator::Rooms) return build_rooms(context, recipe, map);
  return recipe.generator == Generator::Maze ? build_maze(context, recipe, map) : grow_caves(context, recipe, map);
}

}  // namespace gridlight
