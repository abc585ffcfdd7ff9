// Reads a user's route, and checks it move by move.
#pragma once

#include <optional>
#include <vector>

#include "core/blizzard/valley.hpp"
#include "core/text/error.hpp"

namespace gridlight::blizzard {

// The cell at each minute from 0. The text is moves (arrows, letters or words), or the cells as pairs of numbers.
Expected<std::vector<Point>> read_route(std::string_view text, Point entrance);

// wasm/api/kinds/blizzard.ts names these.
enum class Ending : uint8_t { Walking, Arrived, Hit, Wall, Jump };

struct RouteCheck {
  Ending ending = Ending::Walking;
  Walker walker;               // After the last legal move.
  std::string reason;          // A sentence.
  std::optional<Point> fault;  // The cell that an illegal move led to.
  std::vector<Point> safe;     // The cells on which the walker may end the next minute; none once it has arrived.
};

// The route is the cell at each minute from 0, and so starts at the entrance.
Expected<RouteCheck> check_route(const Valley& valley, const std::vector<Point>& route, int legs = 1);

}  // namespace gridlight::blizzard
