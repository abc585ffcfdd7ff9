// The floods that fill the landmarks' table: one for each lane, from a cell of every region at once.
#pragma once

#include <memory>

#include "core/map/regions.hpp"
#include "core/path/solvers/moves.hpp"
#include "core/path/solvers/wave_flood.hpp"
#include "core/search/level_queue.hpp"

namespace gridlight::path {

class LandmarkFlood {
 public:
  // A step is as long as the weights of its two cells; a diagonal one is longer by its share of twice the lesser.
  LandmarkFlood(const Geometry& geometry, const Moves& moves, const Regions& regions, const uint8_t* weights,
                double diagonal_cost, MemoryBudget& memory);

  [[nodiscard]] bool allocate();
  // From the cells that the floods before it found farthest. Lane -1 comes first, and only finds those for lane 0.
  [[nodiscard]] bool begin(int lane, uint16_t* table, int lanes);
  // Exhausted once the lane is written. Running means that the context's allowance is spent.
  Progress advance(Context& context);

  uint32_t farthest = 0;

 private:
  struct Remote {
    uint32_t distance;
    Cell cell;
    uint32_t source_weight;  // Of the cell from which the region is being flooded.
  };

  bool spread();
  Progress flood(Context& context);
  void gather(Cell end);

  const Geometry& geometry_;
  const uint8_t* moves_;  // Null without diagonals, when the wave does the work.
  const Regions& regions_;
  const uint8_t* weights_;
  std::array<uint8_t, 512> surcharges_{};  // By weight: for a straight step, and then for a diagonal one.
  Buffer<uint32_t> reached_;               // By cell, in this flood.
  Buffer<uint32_t> nearest_;               // By cell, the least of all lanes so far.
  Buffer<Remote> remotest_;                // By region.
  std::unique_ptr<LevelQueue> queue_;
  WaveFlood wave_;
  uint16_t* table_ = nullptr;
  int lane_ = 0;
  int lanes_ = 0;
  int rows_set_ = 0;
  Cell gathered_ = 0;
};

}  // namespace gridlight::path
