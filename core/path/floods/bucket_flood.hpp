// The costs from or to some cells, under any rules but a turn cost, by Dial's buckets. A bucket is no wider than nearly
// every step, so its cells seldom improve one another, and are expanded in any order; one that is improved is expanded
// again. It needs no nodes: it works in the array that is its answer.
#pragma once

#include "core/path/movement/steps.hpp"
#include "core/search/heap.hpp"

namespace gridlight::path {

class BucketFlood {
 public:
  // `costs` is all infinite. With `next`, the costs are those of going to the cells, and it is given each cell's step.
  BucketFlood(MapTables& map, const Plan& plan, double range, double* costs, int32_t* next);

  // At a cost of 0 or more.
  [[nodiscard]] bool add_start(Point start, double cost);
  // Exhausted at its end, and only then do the costs hold lengths. Running means that the context's allowance is spent.
  Progress advance(Context& context);

  int64_t reached = 0;

 private:
  // Beyond the ring.
  struct Far {
    Cost cost;
    Cell cell;

    bool operator<(const Far& other) const { return cost < other.cost; }
  };

  bool offer(Cell from, Cell to, Cost cost);
  bool offer_if_cheaper(Cell from, Cell to, Cost cost);
  bool spread_by_portals(Cell cell, Cost cost);
  bool spread(size_t end);
  bool enqueue(Cell cell, Cost cost);
  bool open_next_bucket();
  void write_lengths(Cell end);

  const Geometry& geometry_;
  Steps steps_;
  CostScale scale_;
  Cost range_;
  // Until the end each holds the bits of a Cost, all of which are less than those of infinity.
  double* costs_;
  int32_t* next_;
  int shift_;  // From a cost to its bucket.
  std::vector<Buffer<Cell>> ring_;
  Heap<Far> far_;
  uint64_t level_ = 0;
  size_t taken_ = 0;   // From the level's bucket.
  size_t listed_ = 0;  // In the ring.
  // The range of the cells that were reached, and do not yet hold lengths.
  Cell first_ = UINT32_MAX;
  Cell last_ = 0;
};

}  // namespace gridlight::path
