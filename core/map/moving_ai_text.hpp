// Moving AI's `.map` files.
#pragma once

#include "core/map/map.hpp"
#include "core/text/document.hpp"

namespace gridlight {

// The line `type ...`, first or under a title; null if there is none.
const Line* find_moving_ai_header(std::span<const Line> lines);
Expected<Map> read_moving_ai(const Body& body, Notes& notes);

}  // namespace gridlight
