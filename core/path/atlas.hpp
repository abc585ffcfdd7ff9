// A map, with everything that has been prepared from it. Each part is made when a plan first needs it, and kept.
#pragma once

#include "core/map/counted_text.hpp"
#include "core/map/regions.hpp"
#include "core/path/solvers/goal_bounds.hpp"
#include "core/path/solvers/scanner.hpp"
#include "core/search/bucket_queue.hpp"
#include "core/search/dense_nodes.hpp"

namespace gridlight::path {

class Atlas {
 public:
  Atlas(Map& source, MemoryBudget& memory);

  // Each is false if the memory budget does not allow it. What was under way when a job ended is simply begun again.
  Task<bool> prepare(Run& run, const Plan& plan);
  Task<bool> prepare_regions(Run& run, Diagonal rule);
  bool is_prepared(const Plan& plan) const;

  // Whatever is cheap to bring up to date is; the rest is prepared again when next needed.
  void set_cell(Point at, bool wall, int cost);

  // Whether the regions, for this rule, are exact; or at least such that cells with different labels are apart.
  bool knows_regions(Diagonal rule, bool exactly) const {
    return region_neighbours_ == neighbours_for(rule) && (!exactly || regions_revision_ == map.revision);
  }
  int32_t region_of(Point at) const { return regions.labels[geometry.cell(at)]; }

  MemoryBudget& memory() const { return memory_; }
  const Moves& moves(Diagonal rule) const { return rule == Diagonal::Strict ? strict_moves_ : other_moves_; }
  const char* costs() const { return map.costs.empty() ? nullptr : map.costs.data(); }
  bool has_room_for_table() const { return table.ready || has_room(sizeof(Jumps) + 1); }
  bool has_room_for_nodes() const { return nodes.size() > 0 || has_room(sizeof(DenseNodes<Cost>::Entry)); }
  bool has_room_for_regions() const { return !regions.labels.empty() || has_room(2 * sizeof(int32_t)); }

  Map& map;
  const Geometry geometry;
  bool serves_many = false;  // It stays open, so preparing is worth its time.
  int64_t mending = 0;       // Work spent on keeping the table up to date since the last query.

  // A runtime input's table. It replaces ours, from which it differs if it is foreign.
  std::optional<std::vector<TableLine>> given_table;
  bool table_is_foreign = false;

  OpenBits open_bits;
  JumpTable table;
  GoalBounds bounds;
  Regions regions;
  DenseNodes<Cost> nodes;
  // Made on first use. Steps give many equal priorities, and jumps few; goal bounds leave only a handful waiting.
  std::unique_ptr<BucketQueue<Buckets::Crowded>> step_queue;
  std::unique_ptr<BucketQueue<Buckets::Sparse>> jump_queue;
  std::unique_ptr<Heap<Waiting<Cost>>> bounded_queue;

 private:
  // Under any other rule, a diagonal step can be made as two straight ones.
  static int neighbours_for(Diagonal rule) { return rule == Diagonal::Any ? 8 : 4; }
  // Half of what is left stays free for the search itself.
  bool has_room(uint64_t bytes_a_cell) const { return bytes_a_cell * map.extent.area() <= memory_.available() / 2; }

  Task<bool> prepare_bits(Run& run);
  Task<bool> prepare_moves(Run& run, Diagonal rule);
  Task<bool> prepare_table(Run& run, Recorder* recorder);
  Task<bool> prepare_bounds(Run& run);
  void label_opened_cell(Point at);

  MemoryBudget& memory_;
  Moves strict_moves_;
  Moves other_moves_;
  int region_neighbours_ = 0;  // 0 while there are no labels.
  uint32_t regions_revision_ = 0;
};

// The puzzle's atlas, read on first use and then kept.
Expected<Atlas*> atlas_of(Run& run);

}  // namespace gridlight::path
