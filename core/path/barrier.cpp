#include "core/path/barrier.hpp"

#include "core/engine/reply.hpp"
#include "core/path/endpoints.hpp"

namespace gridlight::path {
namespace {

// False if the memory budget does not allow it.
// Breadth first by the number of walls entered: `now` holds the cells of one such layer, and `next` the walls beyond.
Task<bool> thinnest_wall(Run& run, const Atlas& atlas, const Endpoints& endpoints, Diagonal rule,
                         std::vector<Point>& walls) {
  constexpr uint8_t kSeen = 8;  // With the direction of arrival in the bits below.
  constexpr uint8_t kGoal = 16;
  const Map& map = atlas.map;
  const Cell start = atlas.geometry.cell(*endpoints.start);
  Buffer<uint8_t> marks(run.memory);
  Buffer<Cell> now(run.memory);
  Buffer<Cell> next(run.memory);
  if (!marks.assign_zeros(map.extent.area()) || !now.push(start)) co_return false;
  for (const Point goal : endpoints.goals) marks[atlas.geometry.cell(goal)] = kGoal;
  marks[start] |= kSeen;
  Cell cell = start;
  for (size_t head = 0; (marks[cell = now[head]] & kGoal) == 0;) {
    for (int direction = 0; direction < 8; direction += rule == Diagonal::Any ? 1 : 2) {
      const Cell beside = cell + atlas.geometry.offsets[direction];
      if (!map.extent.contains(atlas.geometry.point(cell) + kSteps[direction]) || (marks[beside] & kSeen) != 0)
        continue;
      marks[beside] |= kSeen | direction;
      if (!(map.walls[beside] == 0 ? now : next).push(beside)) co_return false;
    }
    if (++head == now.size()) {
      now.swap(next);
      next.clear();
      head = 0;
    }
    if (run.spend(1)) co_await run.pause();
  }
  for (;; cell -= atlas.geometry.offsets[marks[cell] % kSeen]) {
    if (map.walls[cell] != 0) walls.push_back(atlas.geometry.point(cell));
    if (cell == start) co_return true;
  }
}

}  // namespace

Task<Reply> barrier(Run& run) {
  auto source = atlas_of(run);
  if (!source) co_return failure(source);
  Atlas& atlas = **source;
  auto endpoints = both_endpoints_of(run.options, atlas.map);
  if (!endpoints) co_return failure(endpoints);
  const auto rule = run.options.choice<Diagonal>(kDiagonalOption);
  std::vector<Point> walls;
  if (!co_await atlas.prepare_regions(run, rule) || !co_await thinnest_wall(run, atlas, *endpoints, rule, walls)) {
    co_return out_of_memory();
  }
  // By region, from kNoRegion up.
  std::string side_of(atlas.regions.count() + 1, 0);
  for (const Point goal : endpoints->goals) side_of[atlas.region_of(goal) + 1] = 2;
  side_of[atlas.region_of(*endpoints->start) + 1] = 1;
  side_of[0] = 0;
  Buffer<uint8_t> sides(run.memory);
  if (!sides.resize(atlas.map.extent.area())) co_return out_of_memory();
  for (size_t cell = 0; cell < sides.size(); ++cell) {
    sides[cell] = side_of[atlas.regions.labels[cell] + 1];
    if (cell % 4096 == 0 && run.spend(256)) co_await run.pause();
  }
  co_return Value::record().set("walls", Value::points(walls)).set("sides", Value::bytes(sides));
}

}  // namespace gridlight::path
