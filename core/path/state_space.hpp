// A query as a user's own search sees it. A state is a column and a row; with a turn cost, also 0 for the start's
// heading or the direction of the last step, from 1 for north clockwise to 8.
#pragma once

#include "core/judge/state_space.hpp"
#include "core/path/prepared_map.hpp"

namespace gridlight::path {

// The query has its start and goals. Null if memory is short.
Task<Expected<std::unique_ptr<judge::StateSpace>>> open_state_space(Context& context, PreparedMap& whole,
                                                                    PathQuery query);

}  // namespace gridlight::path
