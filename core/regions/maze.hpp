// Generates a maze again from its seed, so that its construction can be traced.
#pragma once

#include "core/map/map.hpp"
#include "core/run/context.hpp"
#include "core/run/outcome.hpp"
#include "core/text/error.hpp"

namespace gridlight::regions {

// A generated maze names its seed in a comment: "; maze seed: 7".
inline constexpr std::string_view kMazeSeedField = "maze seed";

struct MazeResult : Outcome {
  Map map;
};

// Refuses a map that names no seed, and one whose walls are not those of its seed's maze.
Task<Expected<void>> rebuild_maze(Context& context, const Map& map, MazeResult& result);

}  // namespace gridlight::regions
