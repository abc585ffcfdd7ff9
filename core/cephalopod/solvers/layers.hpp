// Breadth first: for each depth, a table from a board to the number of ways to reach it.
#pragma once

#include "core/cephalopod/solvers/board_table.hpp"

namespace gridlight::cephalopod {

class Layers final : public Method {
 public:
  // Stops after `moves` moves. If that is short of the count's depth, layer() then holds the games still going.
  Layers(Count& count, const Query& query, int moves)
      : count_(count),
        sum_last_layer_(query.sum_last_layer),
        moves_(moves),
        layer_(count.memory),
        next_(count.memory, query.hash) {}

  Step advance() override;
  const Buffer<Reached>& layer() const { return layer_; }

 private:
  void expand(Reached from);

  Count& count_;
  bool sum_last_layer_;
  int moves_;
  int played_ = -1;
  size_t cursor_ = 0;
  Buffer<Reached> layer_;
  Tally next_;
};

}  // namespace gridlight::cephalopod
