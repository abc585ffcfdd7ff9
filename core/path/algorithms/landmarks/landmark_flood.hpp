// The floods that fill the landmarks' table: one for each lane, from a cell of every region at once.
#pragma once

#include <memory>

#include "core/map/regions.hpp"
#include "core/path/algorithms/landmarks/landmark_graph.hpp"
#include "core/path/floods/wave_flood.hpp"
#include "core/search/level_queue.hpp"

namespace gridlight::path {

class LandmarkFlood {
 public:
  // A landmark bounds best the paths that lead straight away from it, so one on the edge of a region serves more of
  // them than one in its middle. With `favours_edge`, the later ones are drawn to the edge.
  LandmarkFlood(MapTables& map, LandmarkGraph& graph, const Regions& regions, bool favours_edge);

  [[nodiscard]] bool allocate();
  // From the cells that the floods before it found farthest. Lane -1 comes first, and only finds those for lane 0.
  // The wave serves a graph of straight steps alone, in which no cell weighs nothing.
  [[nodiscard]] bool begin(int lane, uint16_t* table, int lanes, bool uses_wave);
  // Exhausted once the lane is written. Running means that the context's allowance is spent.
  Progress advance(Context& context);

  uint32_t farthest = 0;

 private:
  using Queue = LevelQueue<LandmarkGraph::kLongestEdge + 1>;

  struct Remote {
    uint32_t distance;
    uint32_t node;
    uint32_t source_weight;  // Of the cell from which the region is being flooded.
  };

  template <bool kIsPlain>
  bool spread();
  Progress flood(Context& context);
  template <bool kHasAxes>
  void gather(uint32_t end);

  const Geometry& geometry_;
  LandmarkGraph& graph_;
  const Regions& regions_;
  bool favours_edge_;
  Buffer<uint32_t> reached_;     // By node, in this flood.
  Buffer<uint32_t> nearest_;     // By node, the least of all lanes so far.
  Buffer<uint16_t> edge_bonus_;  // By node, half the greatest of the first four lanes.
  Buffer<Remote> remotest_;      // By region.
  std::unique_ptr<Queue> queue_;
  WaveFlood wave_;
  bool uses_wave_ = false;
  uint16_t* table_ = nullptr;
  int lane_ = 0;
  int lanes_ = 0;
  int rows_set_ = 0;
  uint32_t gathered_ = 0;
};

}  // namespace gridlight::path
