#include "core/blizzard/journey.hpp"

#include "core/engine/reply.hpp"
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
  return solved(journey.arrivals.back(),
                Value::record().set("path", Value::points(path)).set("arrivals", Value::numbers(journey.arrivals)),
                std::move(journey.stats));
}

}  // namespace gridlight::blizzard
