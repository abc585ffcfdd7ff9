// A walk in fog: the walker follows a path on what it knows, and plans again whenever it sees otherwise. docs/fog.md
// has the rules.
#pragma once

#include "core/path/prepared_map.hpp"

namespace gridlight::path {

// The solution is the cells walked, and the answer their cost. The counts are those of all the plans together.
struct WalkResult : PathResult {
  int64_t replans = 0;
};

// The query has its `sight`. Its algorithm plans afresh each time, except that D* Lite repairs its last search.
Task<Expected<void>> walk_in_fog(Context& context, PreparedMap& map, const PathQuery& query, WalkResult& result);

inline Expected<WalkResult> walk_in_fog(PreparedMap& map, const PathQuery& query, const Settings& settings = {}) {
  return run_blocking<WalkResult>(
      map.memory(), settings, [&](Context& context, auto& result) { return walk_in_fog(context, map, query, result); });
}

}  // namespace gridlight::path
