#include "core/blizzard/solve.hpp"

#include "core/blizzard/checks.hpp"

namespace gridlight::blizzard {
namespace {

constexpr int32_t kLatestStart = 1'000'000'000;

std::string explain_no_route(const Search& search) {
  const Valley& valley = search.valley;
  const bool outward = search.furthest_leg % 2 == 0;
  const std::string verdict = concat({"The ", outward ? "exit" : "entrance", " cannot be reached",
                                      search.legs > 1 ? concat({" on leg ", search.furthest_leg + 1}) : "", ": "});
  for (const Point gap : {valley.entrance, valley.exit}) {
    if (!valley.is_walkable(valley.door_of(gap))) {
      return concat({verdict, "the gap at ", gap.x, ",", gap.y, " opens onto a wall."});
    }
  }
  return concat({verdict, "the weather repeats every ", valley.period(), valley.period() == 1 ? " minute" : " minutes",
                 ", and no new cell is reached."});
}

Expected<void> check(const Valley& valley, Walker walker, int legs) {
  if (auto checked = check_legs(legs); !checked) return checked;
  if (auto checked = check_range("leg", walker.leg, 0, legs - 1); !checked) return checked;
  if (auto checked = check_range("minute", walker.minute, 0, kLatestStart); !checked) return checked;
  if (walker.cell != valley.goal_of(walker.leg) && Weather(valley, walker.minute).is_safe(walker.cell)) return {};
  return bad_input({}, concat({"a walker at ", walker.cell.x, ",", walker.cell.y}),
                   "a safe cell other than the leg's goal");
}

Task<Expected<void>> run(Context& context, const Valley& valley, Walker walker, int legs, const Algorithm& algorithm,
                         Result& result) {
  if (auto checked = check(valley, walker, legs); !checked) co_return checked;
  result.algorithm = &algorithm.info;
  Search search(valley, walker, legs, result.stats, context.memory);
  const Progress progress = co_await algorithm.start(context, search);
  if (progress == Progress::OutOfMemory) {
    result.end_out_of_memory();
  } else if (progress == Progress::Exhausted) {
    result.end_unsolvable(explain_no_route(search));
  } else {
    result.end_solved(search.arrivals.back());
    result.solution = {Array(std::move(search.path)), std::move(search.arrivals)};
  }
  co_return {};
}

}  // namespace

Task<Expected<void>> solve(Context& context, const Valley& valley, const Query& query, Result& result) {
  return run(context, valley, {valley.entrance}, query.legs, query.algorithm != nullptr ? *query.algorithm : kBitset,
             result);
}

Task<Expected<void>> solve_from(Context& context, const Valley& valley, Walker walker, int legs, Result& result) {
  return run(context, valley, walker, legs, kBitset, result);
}

}  // namespace gridlight::blizzard
