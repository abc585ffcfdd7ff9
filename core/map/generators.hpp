// Maps made from a seed. A recipe gives the same map on every machine.
#pragma once

#include "core/map/map.hpp"
#include "core/run/context.hpp"
#include "core/text/error.hpp"

namespace gridlight {

enum class Generator : uint8_t { Noise, Caves, Rooms, Maze };

struct Recipe {
  Generator generator = Generator::Caves;
  Extent extent{49, 31};
  uint64_t seed = 1;
  double density = 0.45;  // Noise and caves: the share of cells that start as walls.
  int32_t rounds = 5;     // Caves: of smoothing.
  int32_t rooms = 0;      // 0 for as many as suit the size.
  Hex hex = Hex::None;
};

// With its number of rooms settled. Refuses a size that does not suit what is asked.
Expected<Recipe> checked_recipe(Recipe recipe);

// Replaces `map`, from a checked recipe. False if the memory budget does not allow it. A maze is traced, with the
// events of set_events.hpp.
Task<bool> generate_map(Context& context, Recipe recipe, Map& map);

}  // namespace gridlight
