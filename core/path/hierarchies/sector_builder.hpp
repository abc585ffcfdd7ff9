// Works out one thing about one sector, and marks what that makes out of date in its neighbours and in the next level.
#pragma once

#include "core/path/hierarchies/sector_search.hpp"

namespace gridlight::path {

class SectorBuilder {
 public:
  SectorBuilder(MapTables& map, Sectors& sectors);

  // The level below is up to date, and so are the earlier stages of this one. False if memory is short.
  [[nodiscard]] bool refresh(int level, uint32_t sector, SectorLevel::Stale stage);

  int64_t work = 0;

 private:
  struct Step {
    Cell to;
    float cost;
    bool is_portal;
  };

  // A step that could be an exit. Of those in one group, only the first in this order is kept.
  struct Crossing {
    struct Group {
      uint32_t sector, window, part, part_beyond;

      friend auto operator<=>(const Group&, const Group&) = default;
    };

    Group group;
    float cost;  // There and back.
    int off_centre;
    SectorExit exit;

    bool operator<(const Crossing& other) const;
  };

  SectorLevel& layer() const { return sectors_.levels[level_ - 1]; }
  void mark(uint32_t sector, uint8_t stale) const { sectors_.backlogs_[level_ - 1].mark(sector, stale); }
  void mark_parent(uint8_t stale) const;
  void for_each_neighbour(auto visit) const;
  const std::vector<Step>& needed_steps(Cell cell);
  float cost_of_step(Cell from, Cell to) const;
  uint32_t part_of(int level, Cell cell) const;

  bool find_parts();
  uint32_t label_cells();
  std::optional<uint32_t> join_parts_below();
  bool find_exits();
  void add_crossing(const SectorExit& exit);
  bool find_entries();
  bool find_costs();

  const Geometry& geometry_;
  Sectors& sectors_;
  const Plan& plan_;
  const Steps steps_;
  SectorSearch search_;
  MemoryBudget& memory_;
  const uint8_t* moves_;
  // By level, from 1: each two sectors that a portal joins, both ways round, as the halves of a number. Sorted.
  std::vector<std::vector<uint64_t>> portal_pairs_;

  // What is being worked on.
  int level_ = 0;
  uint32_t sector_ = 0;
  Box box_;
  std::vector<Step> needed_steps_;
  std::vector<Crossing> crossings_;
  std::vector<SectorExit> exits_;
  std::vector<Cell> cells_;
};

}  // namespace gridlight::path
