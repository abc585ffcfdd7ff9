// Turns a search into events. A search here can expand millions of boards, so it is sampled: every board of a
// small layer is recorded with its moves, and an even sample of a large one. wasm/api/kinds/cephalopod.ts describes
// the events' fields.
#pragma once

#include "core/cephalopod/board.hpp"
#include "core/trace/listener.hpp"

namespace gridlight::cephalopod {

enum OwnEvent : int32_t {
  kFinish = kFirstOwnEvent,  // A game ended, and went into the sum.
  kRemember,                 // A board's sum is known, and is kept.
  kSend,                     // Ways were sent to a canonical board of a later level.
  kLeap,                     // What a board reaches in a power of two of moves was worked out.
};

using BoardsByDepth = std::array<int32_t, kTopLevel + 1>;

// A board, and its layer: the moves played, or for `symmetric` the levels climbed.
struct Spot {
  Board board = 0;
  int layer = 0;
};

class TraceSampler {
 public:
  TraceSampler(EventListener* listener, const BoardsByDepth& boards) : listener_(listener), boards_(&boards) {}

  bool listening() const { return listener_ != nullptr; }

  void begin_layer(int layer, size_t size);
  // For a search that has no layers: the first boards are all shown, and then progressively fewer.
  void begin_thinning();

  // Counts one board, and says whether to show it.
  bool should_record() { return listening() && ++passed_ >= stride_; }

  // After should_record(): a kTake or a kLeap. At the end: kFound.
  void show(int32_t type, Spot spot, uint32_t number, size_t frontier_size);
  void move(int32_t type, Spot from, Spot to, int cell, uint32_t number, size_t frontier_size);

 private:
  EventListener* listener_;
  const BoardsByDepth* boards_;
  uint32_t stride_ = 1;
  uint32_t passed_ = 0;
  uint32_t until_thinner_ = 0;
};

}  // namespace gridlight::cephalopod
