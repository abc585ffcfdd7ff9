// The shortest path across a grid.
//
//   auto map = gridlight::path::read("S.#\n..G\n");      // or gridlight::make_map({3, 2}, cells)
//   auto once = gridlight::path::solve(*map);
//
//   gridlight::path::PreparedMap open(std::move(*map));  // for many queries, and changes between them
//   auto result = open.find({.start = {{0, 0}}, .goals = {{2, 1}}, .rules = {.turn_cost = 0.5}});
#pragma once

#include "core/grid/random.hpp"
#include "core/map/generators.hpp"
#include "core/map/grid_map.hpp"
#include "core/map/map_text.hpp"
#include "core/path/algorithms.hpp"
#include "core/path/barrier.hpp"
#include "core/path/codingame/outputs.hpp"
#include "core/path/events.hpp"
#include "core/path/fog/events.hpp"
#include "core/path/fog/walk.hpp"
#include "core/path/hierarchies/events.hpp"
#include "core/path/reading.hpp"
#include "core/path/saved_tables.hpp"
#include "core/path/scenario.hpp"

namespace gridlight::path {

using Query = PathQuery;
using Result = PathResult;

// One query, with nothing kept for the next.
inline Task<Expected<void>> solve(Context& context, const Map& map, const Query& query, Result& result) {
  PreparedMap prepared(map, context.memory);
  co_return co_await prepared.find(context, query, result);
}

inline Expected<Result> solve(const Map& map, const Query& query = {}, const Settings& settings = {}) {
  return run_blocking<Result>(settings,
                              [&](Context& context, Result& result) { return solve(context, map, query, result); });
}

}  // namespace gridlight::path
