#include "core/blizzard/journey.hpp"

#include "core/engine/outcome.hpp"
#include "core/text/words.hpp"

namespace gridlight::blizzard {
namespace {

std::string why_not(const Journey& journey) {
  const Valley& valley = journey.valley;
  const bool outward = journey.furthest_leg % 2 == 0;
  const std::string verdict = concat({"The ", outward ? "exit" : "entrance", " cannot be reached",
                                      journey.legs > 1 ? concat({" on leg ", journey.furthest_leg + 1}) : "", ": "});
  for (const Point gap : {valley.entrance, valley.exit}) {
    if (!valley.is_walkable(valley.door_of(gap))) {
      return concat({verdict, "the gap at ", gap.x, ",", gap.y, " opens onto a wall."});
    }
  }
  return concat(
      {verdict, "the weather repeats every ", valley.period(), " minute(s), and nothing new comes in reach."});
}

}  // namespace

Value outcome_of(Journey& journey, Progress progress) {
  if (progress == Progress::OutOfMemory) return out_of_memory(std::move(journey.stats));
  if (progress == Progress::Exhausted) return unsolvable(why_not(journey), std::move(journey.stats));
  const std::span<const Point> path(journey.path.data(), journey.path.size());
  std::vector<int32_t> arrivals;
  // The walker is level with a gap only when in it.
  int32_t goal_row = journey.valley.goal_of(journey.start.leg).y;
  int32_t minute = journey.start.minute;
  for (const Point *cell = path.data(), *end = cell + path.size(); cell != end; ++cell, ++minute) {
    if (cell->y != goal_row) continue;
    arrivals.push_back(minute);
    goal_row = journey.valley.exit.y - goal_row;
  }
  return solved(minute - 1, Value::record().set("path", Value::points(path)).set("arrivals", Value::numbers(arrivals)),
                std::move(journey.stats));
}

}  // namespace gridlight::blizzard
