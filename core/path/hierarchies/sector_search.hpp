// A search over a patchwork of sectors. Each part of the map is seen at one level: as cells, or as the entries of a
// sector, from which the stored costs lead straight to its exits. It serves both to build the sectors and to query
// them.
#pragma once

#include "core/path/hierarchies/sectors.hpp"
#include "core/path/movement/estimate.hpp"
#include "core/search/bucket_queue.hpp"

namespace gridlight::path {

class SectorSearch {
 public:
  struct Waypoint {
    Cell cell;
    int level;
    Squares route;  // Of its sector: where the path runs from here to the next waypoint.
  };

  struct Passage {
    float cost;  // 2^62 if there is no path.
    Squares route;
  };

  // What it keeps from one search to the next.
  struct Store {
    explicit Store(MemoryBudget& memory)
        : nodes(memory), blocks(memory), targets(memory), slots(memory), queue(memory) {}

    struct Node {
      Cost cost;
      NodeId parent;
      Cell cell : 27;
      uint32_t level : 4;
      uint32_t is_expanded : 1;
    };
    // A sector that the search may enter. Its nodes are its cells row by row, or its entries.
    struct Block {
      uint32_t slot;
      NodeId first_node;
      uint32_t first_target;  // 0 until it is first expanded.
    };

    Buffer<Node> nodes;  // Node 0 stands for all that lies outside the patchwork, and is never improved.
    Buffer<Block> blocks;
    Buffer<NodeId> targets;  // For each exit of a block, the node that it leads to.
    Buffer<uint32_t> slots;  // By level and sector: its block, or 0.
    BucketQueue<Buckets::Sparse> queue;
  };

  SectorSearch(MapTables& map, const Sectors& sectors, EventListener* listener = nullptr);

  // Empties the patchwork.
  [[nodiscard]] bool clear();
  // Adds what some squares of a sector are made of: sectors of the level below, or from level 1 down their cells.
  [[nodiscard]] bool add_contents(int level, uint32_t sector, Squares squares);
  // Makes it the whole map, in more detail the nearer a part is to either cell. Sectors are added as they are reached.
  void cover_map(Point start, Point goal);

  // With a heuristic it is A*.
  [[nodiscard]] bool begin(Cell start, Cell goal, const Estimate* heuristic = nullptr);
  // Reaches all of the patchwork at once. No step in it costs less than `least_step`.
  [[nodiscard]] bool flood(Cell start, Cost least_step);
  // Expands at most so many nodes.
  Progress advance(int limit);

  // After a flood of a sector's contents: the cheapest path that leaves by one of its exits.
  Passage passage_to(int level, const SectorExit& exit);
  // Once found: from the goal back to the start.
  void list_path(std::vector<Waypoint>& path) const;
  Event event_at_goal(int32_t type) const { return event_at(type, goal_); }

  SearchCounts counts;
  int32_t first_event_node = 0;

 private:
  using Node = Store::Node;
  static constexpr Cost kUnreached = Cost{1} << 62;
  static constexpr float kNoPassage = 0x1p62F;
  static constexpr int kMostLevels = 8;

  uint32_t slot_of(int level, uint32_t sector) const { return first_slots_[level] + sector; }
  // The level at which cover_map() sees a cell.
  int level_for(Point at) const;
  bool add_block(int level, uint32_t sector, Squares squares = kEverySquare);
  NodeId first_node(int level, uint32_t sector) const {
    return store_.blocks[store_.slots[slot_of(level, sector)]].first_node;
  }
  bool start_at(Cell start);
  NodeId node_at(Cell cell);
  NodeId node_beyond_cells(Cell cell, Point at);
  template <bool kIsPlain>
  void offer(NodeId from, NodeId to, Cell cell, Cost cost);
  template <bool kIsPlain>
  Progress expand(int limit);
  void expand_entry(NodeId id);
  Event event_at(int32_t type, NodeId id) const;

  const Geometry& geometry_;
  const Sectors& sectors_;
  const Steps steps_;
  Store& store_;
  EventListener* listener_;
  std::array<uint32_t, kMostLevels> first_slots_{};
  std::array<int32_t, 8> node_offsets_{};  // By direction, between the cells of one block.
  bool has_plain_steps_;                   // Every step leads to the neighbour in its direction.
  // Without a heuristic, costs that differ by less than the cheapest step need no order, so they share a priority.
  Cost coarse_mask_ = 0;
  Cost least_step_;
  int bucket_bits_;

  std::optional<std::array<Point, 2>> ends_;  // Of cover_map().
  const Estimate* heuristic_ = nullptr;
  NodeId goal_ = kNoNode;
  uint64_t tie_ = 0;
  int highest_level_ = 0;  // In the patchwork.
  bool has_room_ = true;
};

}  // namespace gridlight::path
