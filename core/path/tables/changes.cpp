#include "core/path/tables/changes.hpp"

namespace gridlight::path {
namespace {

constexpr int32_t kLargestArea = 1024;  // So that mending one is soon over.
constexpr size_t kMostAreas = 4096;

}  // namespace

// Cells mostly come row by row, so one joins the latest area if it is a few columns or a row or two from it.
void Changes::add(Point cell) {
  if (!moves_[0]->ready && !moves_[1]->ready) return;
  const Box own = Box::between(cell, cell);
  Box joined = areas_.empty() ? Box{} : areas_.back();
  const Box near = joined.grown(8);
  const bool is_near = !areas_.empty() && cell.x >= near.left && cell.x <= near.right && cell.y >= near.top + 6 &&
                       cell.y <= near.bottom - 6;
  joined.take_in(own);
  if (is_near && joined.area() <= kLargestArea) {
    areas_.back() = joined;
  } else if (areas_.size() < kMostAreas) {
    areas_.push_back(own);
  } else {
    give_up();
  }
}

void Changes::give_up() {
  areas_.clear();
  moves_[0]->ready = moves_[1]->ready = table_.ready = false;
}

Task<bool> Changes::mend(Context& context) {
  for (const Box area : areas_) {
    for (Moves* moves : moves_) {
      if (moves->ready) moves->fill(area.grown(1));
    }
    if (context.spend(8 + area.area() / 16)) co_await context.pause();
  }
  // A sweep of the whole table looks at eight entries a cell, each in less time.
  for (int64_t left = int64_t{4} * extent_.area() + 1000; table_.ready && !areas_.empty();) {
    const int64_t work = table_.mend(areas_.back());
    areas_.pop_back();
    table_.ready = (left -= work) > 0 || areas_.empty();
    if (context.spend(work / 8)) co_await context.pause();
  }
  areas_.clear();
  co_return true;
}

}  // namespace gridlight::path
