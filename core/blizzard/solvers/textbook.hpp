// `bfs` and `astar`: the shared searches over (x, y, minute, leg).
#pragma once

#include "core/blizzard/journey.hpp"
#include "core/engine/request.hpp"

namespace gridlight::blizzard {

// In an event, `cost` is the minute and `detail` the leg, plus this if the node's leg is already over.
inline constexpr int32_t kOutrun = 1 << 16;

enum class Textbook : uint8_t { BreadthFirst, AStar };

// The journey starts at the entrance, at minute 0.
Task<Progress> search_states(Run& run, Journey& journey, Textbook algorithm);

}  // namespace gridlight::blizzard
