// A route that someone else found: reading it, and following it until it ends or goes wrong.
#pragma once

#include <vector>

#include "core/blizzard/valley.hpp"
#include "core/text/error.hpp"

namespace gridlight::blizzard {

// The cell at each minute from 0. The text is moves (arrows, letters or words), or the cells as pairs of numbers.
Expected<std::vector<Point>> read_route(std::string_view text, Point entrance);

// wasm/api/kinds/blizzard.ts names these.
enum class Ending : uint8_t { Walking, Arrived, Hit, Wall, Jump };

struct Walk {
  Ending ending = Ending::Walking;
  Walker walker;       // After the last legal move.
  std::string reason;  // A sentence.
};

Walk follow_route(const Valley& valley, const std::vector<Point>& route, int legs);

}  // namespace gridlight::blizzard
