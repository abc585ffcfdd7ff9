// What prepare() builds, as bytes that another program can load onto the same map. docs/games.md gives the format.
#pragma once

#include "core/path/prepared_map.hpp"

namespace gridlight::path {

struct SavedTables : PathResult {
  Array<uint8_t> bytes;
};

// Prepares for the query, if that is still to do, and saves its algorithm's tables.
Task<Expected<void>> save_tables(Context& context, PreparedMap& map, const PathQuery& query, SavedTables& result);
// Leaves the map as prepare() would have. It refuses bytes that are damaged, or that were saved for another map or for
// other rules than the query's, and then changes nothing.
Task<Expected<void>> load_tables(Context& context, PreparedMap& map, std::span<const uint8_t> bytes,
                                 const PathQuery& query, PathResult& result);

// The same, each in one call.

inline Expected<SavedTables> save_tables(PreparedMap& map, const PathQuery& query = {}, const Settings& settings = {}) {
  return run_blocking<SavedTables>(
      map.memory(), settings, [&](Context& context, auto& result) { return save_tables(context, map, query, result); });
}

inline Expected<PathResult> load_tables(PreparedMap& map, std::span<const uint8_t> bytes, const PathQuery& query = {},
                                        const Settings& settings = {}) {
  return run_blocking<PathResult>(map.memory(), settings, [&](Context& context, auto& result) {
    return load_tables(context, map, bytes, query, result);
  });
}

}  // namespace gridlight::path
