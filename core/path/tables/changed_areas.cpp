#include "core/path/tables/changed_areas.hpp"

namespace gridlight::path {
namespace {

constexpr int32_t kLargestArea = 1024;  // So that repairing one is soon over.
constexpr size_t kMostAreas = 4096;

}  // namespace

// Cells mostly come row by row, so one joins the latest area if it is a few columns or a row or two from it.
bool ChangedAreas::add(Point cell) {
  const Box own = Box::between(cell, cell);
  if (!boxes.empty()) {
    Box joined = boxes.back();
    const bool is_near = cell.x >= joined.left - 8 && cell.x <= joined.right + 8 && cell.y >= joined.top - 2 &&
                         cell.y <= joined.bottom + 2;
    joined.take_in(own);
    if (is_near && joined.area() <= kLargestArea) {
      boxes.back() = joined;
      return true;
    }
  }
  boxes.push_back(own);
  return boxes.size() <= kMostAreas;
}

}  // namespace gridlight::path
