// The exact number of games, and of the different boards that they end on. The answer needs neither, and its counts
// wrap, so they take a search of their own: by depth, over canonical boards, with wide counts.
#pragma once

#include <string>

#include "core/cephalopod/solvers/board_table.hpp"
#include "core/cephalopod/twins.hpp"

namespace gridlight::cephalopod {

class GameCounter final : public Method {
 public:
  explicit GameCounter(Count& count);

  Step advance() override;
  std::string games() const;
  uint32_t final_boards() const { return final_boards_; }

 private:
  // No board has more games than the empty one played to its end, which has about 2^115.
  using Wide = unsigned __int128;

  struct Entry {
    Board board;
    uint32_t transforms;  // A bit for each transform that makes it a board that a game has reached.
    Wide ways;            // To all of those together.
  };

  bool arrive(Board board, uint32_t transforms, Wide ways);

  Count& count_;
  int played_ = 0;  // By the games in `next_`.
  size_t cursor_ = 0;
  Buffer<Entry> layer_;
  Buffer<Entry> next_;
  BoardTable places_;  // In `next_`.
  BoardTable finals_;  // From a canonical board to the transforms of it that are counted.
  Wide games_ = 0;
  uint32_t final_boards_ = 0;
};

}  // namespace gridlight::cephalopod
