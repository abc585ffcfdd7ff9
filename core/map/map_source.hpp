#pragma once

#include "core/engine/run.hpp"
#include "core/map/map.hpp"

namespace gridlight {

// The puzzle's map, read on first use and then kept. It comes from the text, or from a grid: the attachments "extent"
// (two 32-bit numbers), "cells" and "costs".
Expected<Map*> map_of(Run& run);

// The reply of `read`: the canonical `text`, and as `settings` the names of the options that shaped the reading.
Value describe_reading(const Map& map);

}  // namespace gridlight
