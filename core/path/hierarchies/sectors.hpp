// The graph of HPA* (Botea, Müller and Schaeffer, 2004). The map is cut into square sectors, a few of the steps that
// cross each border are kept as entrances, and each sector stores the cost from each way in to each way out. A sector
// of the next level is four by four of these, and keeps a few of their entrances.
//
// An entrance is kept for every two connected parts that meet at a border, so the graph has a path wherever the map
// has one. It depends only on the map as it now is, and not on the edits that led there.
#pragma once

#include "core/path/hierarchies/hierarchy_table.hpp"
#include "core/path/hierarchies/pooled_lists.hpp"
#include "core/path/model/box.hpp"

namespace gridlight::path {

// A step out of a sector.
struct SectorExit {
  Cell from;
  Cell to;
  float cost;
  float cost_back;  // Infinite if it is one-way, or a portal.
};

// Some of the four by four squares into which a sector divides, row by row from the lowest bit.
using Squares = uint16_t;
inline constexpr Squares kEverySquare = UINT16_MAX;

struct SectorLevel {
  // What an edit has made out of date in a sector.
  enum Stale : uint8_t { kParts = 1, kExits = 2, kEntries = 4, kCosts = 8 };

  SectorLevel(MemoryBudget& memory, Extent map, int side_bits);

  uint32_t sector_of(Point at) const { return (at.y >> bits) * grid.width + (at.x >> bits); }
  Squares square_of(Point at) const { return 1U << ((at.y >> (bits - 2) & 3) * 4 + (at.x >> (bits - 2) & 3)); }
  // It may reach beyond the map.
  Box box_of(uint32_t sector) const {
    const Point first = grid.point(static_cast<int32_t>(sector)) * (1 << bits);
    return Box::between(first, first + Point{1, 1} * ((1 << bits) - 1));
  }
  // Calls visit(sector) for those that overlap an area within the map.
  void for_each_in(Box area, auto visit) const {
    for (int y = area.top >> bits; y <= area.bottom >> bits; ++y) {
      for (int x = area.left >> bits; x <= area.right >> bits; ++x) visit(static_cast<uint32_t>(y * grid.width + x));
    }
  }

  int bits;     // A sector is 2^bits cells wide.
  Extent grid;  // In sectors.
  // These go by sector.
  PooledLists<Cell> entries;  // Where its neighbours' exits lead, in ascending order.
  PooledLists<SectorExit> exits;
  PooledLists<float> costs;            // By entry and then by exit, with the exit's own step.
  PooledLists<Squares> routes;         // Beside each cost, where its path runs.
  PooledLists<uint32_t> parent_parts;  // For each of its connected parts, the part of the next level that holds it.
};

class Sectors final : public HierarchyTable {
 public:
  Sectors(MapTables& owner, const Plan& plan);

  Task<bool> update(Context& context, Preparation& progress) override;
  bool cell_changed(const CellChange& change) override;

  // Marks every sector as up to date.
  [[nodiscard]] bool clear_backlogs();

  // Levels are numbered from 1. Level 0 is the cells themselves, in the sectors of level 1.
  int top_level() const { return static_cast<int>(levels.size()); }
  const SectorLevel& level(int number) const { return levels[std::max(number, 1) - 1]; }

  std::vector<SectorLevel> levels;
  Buffer<uint8_t> parts;         // By cell: its connected part within its sector of level 1.
  int64_t searched_sectors = 0;  // How often the costs of a sector of level 1 have been worked out.

 private:
  friend class SectorBuilder;

  // The sectors of one level that wait to be brought up to date.
  struct Backlog {
    explicit Backlog(MemoryBudget& memory) : stale(memory), sectors(memory) {}

    void mark(uint32_t sector, uint8_t what) {
      if (stale[sector] == 0) sectors.push_in_room(sector);
      stale[sector] |= what;
    }

    Buffer<uint8_t> stale;  // By sector, as bits of SectorLevel::Stale.
    Buffer<uint32_t> sectors;
  };

  void mark_area(Box area);

  std::vector<Backlog> backlogs_;  // By level, from 1.
};

}  // namespace gridlight::path
