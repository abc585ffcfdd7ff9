// A map handed over as a grid: the attachments "extent" (two 32-bit numbers), "cells" (a byte each), and perhaps
// "costs" (a byte each) or "realCosts" (a double each).
#pragma once

#include "core/engine/request.hpp"
#include "core/map/map.hpp"

namespace gridlight {

bool has_grid(Puzzle& puzzle);
// Uses the attachments up.
Expected<Map> read_grid(Puzzle& puzzle, const Options& options);
// Lays the attachments "realCosts", "terrain" and "exits" (a byte each, for the sides that are shut) over a map, and
// uses them up. They may come with a text too, which spares the importer from spelling them as lines.
Expected<void> take_overlays(Puzzle& puzzle, Map& map);

// Takes an attachment from the puzzle, so that no later command finds it there.
template <class T>
std::vector<T> take_attachment(Puzzle& puzzle, std::string_view name) {
  const std::string bytes = std::exchange(puzzle.attachment(name), {});
  std::vector<T> items(bytes.size() / sizeof(T));
  if (!items.empty()) std::memcpy(static_cast<void*>(items.data()), bytes.data(), items.size() * sizeof(T));
  return items;
}

}  // namespace gridlight
