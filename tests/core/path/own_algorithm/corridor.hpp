// An algorithm from outside the library, with a table and a memory of its own. It walks along the start's row.
#pragma once

#include "core/path/search/finder.hpp"

namespace gridlight::path::corridor {

// By row, how many walls it has.
class WallCounts final : public Table {
 public:
  explicit WallCounts(MapTables& owner) : Table(owner), in_row(owner.memory()) {}

  Task<bool> update(Context& /*context*/, Preparation& /*progress*/) override {
    ++builds;
    if (!in_row.assign_zeros(map_.extent.height)) co_return false;
    for (int32_t cell = 0; cell < map_.extent.area(); ++cell) in_row[geometry_.point(cell).y] += map_.walls[cell];
    co_return true;
  }

  bool cell_changed(const CellChange& change) override {
    if (change.toggled) in_row[change.at.y] += change.was_open ? 1 : -1;
    return true;
  }

  Buffer<int32_t> in_row;
  int builds = 0;
  int queries = 0;
};

class RowFinder final : public Finder {
 public:
  explicit RowFinder(const SearchSetup& setup) : map_(setup.map), walls_(setup.map.table<WallCounts>()) {}

  bool begin(Point start, std::span<const Point> goals) override {
    ++walls_.queries;
    is_clear_ = start.y == goals[0].y && walls_.in_row[start.y] == 0;
    ends_ = {map_.geometry.cell(goals[0]), map_.geometry.cell(start)};
    return true;
  }
  Progress advance(Context& /*context*/) override { return is_clear_ ? Progress::Found : Progress::Exhausted; }
  bool trace_back(std::vector<NodeId>& states) override {
    states.assign(ends_.begin(), ends_.end());
    return true;
  }
  void append_path(std::span<const NodeId> states, Trail& trail) override { append_runs(map_, states, trail); }

 private:
  const MapTables& map_;
  WallCounts& walls_;
  std::array<NodeId, 2> ends_{};
  bool is_clear_ = false;
};

}  // namespace gridlight::path::corridor
