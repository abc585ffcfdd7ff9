#include "core/path/tables/moves.hpp"

namespace gridlight::path {

bool Moves::cell_changed(const CellChange& change) {
  if (!change.toggled && !change.exits_changed) return true;
  is_current = false;
  return changed_.add(change.at);
}

Task<bool> Moves::update(Context& context, Preparation& progress) {
  const Extent extent = map_.extent;
  const int size = key_.rules.unit_size;
  // A band reads the rows that its units cover too, so it grows with them.
  const int band = 30 + 2 * size;
  if (!from.resize(extent.area()) || !misfits_.resize(size > 1 ? extent.area() : 0)) co_return false;
  for (int y = 0; !is_built && y < extent.height; y += band) {
    fill(Box::between({0, y}, {extent.width - 1, y + band - 1}).within(extent));
    progress.reach("moves", y, extent.height);
    if (context.spend(extent.width * band / 16)) co_await context.pause();
  }
  while (!changed_.boxes.empty()) {
    // The places from which the unit covers a changed cell, or would after one step; and those over each edge.
    Box area = changed_.boxes.back().grown(1);
    changed_.boxes.pop_back();
    area.take_in(area.moved({1 - size, 1 - size}));
    fill(area.within(extent));
    for (int way = 0; key_.rules.wrap != Wrap::None && way < 8; ++way) {
      fill(area.moved({kSteps[way].x * extent.width, kSteps[way].y * extent.height}).within(extent));
    }
    if (context.spend(8 + area.area() / 16)) co_await context.pause();
  }
  co_return true;
}

}  // namespace gridlight::path
