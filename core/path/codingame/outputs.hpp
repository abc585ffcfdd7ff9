// The outputs of CodinGame's two JPS+ puzzles, and the checking of someone else's.
#pragma once

#include "core/path/codingame/fault.hpp"
#include "core/path/prepared_map.hpp"

namespace gridlight::path {

struct CodinGameResult : Outcome {
  std::string text;            // Our output, unless one was given to be checked.
  std::optional<Fault> fault;  // The first in that one.
  PathStats stats;
};

// These speak of the puzzles' own JPS+, whatever algorithm the query names.
Task<Expected<void>> jps_table(Context& context, PreparedMap& map, const PathQuery& query,
                               std::optional<std::string_view> output, CodinGameResult& result);
Task<Expected<void>> jps_run(Context& context, PreparedMap& map, const PathQuery& query,
                             std::optional<std::string_view> output, CodinGameResult& result);

}  // namespace gridlight::path
