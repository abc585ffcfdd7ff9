#include "core/slide/witness.hpp"

namespace gridlight::slide {

void Witness::begin_layer(uint32_t moves, int32_t waiting) {
  at_least = moves;
  if (!tracing()) return;
  recorder_->record({.type = kLayer, .waiting = waiting, .detail = static_cast<int32_t>(moves)}, per_depth());
}

void Witness::record(Event event, const Pawns& pawns) {
  if (event.type == kTake) taken_ = pawns;
  if (!tracing()) return;
  if (event.type == kReach || event.type == kImprove) {
    const Move move = board_.move_between(taken_, pawns);
    event.cell = move.to;
    event.detail = move.from;
    return recorder_->record(event);
  }
  std::array<int32_t, kMaxPawns> cells{};
  for (int pawn = 0; pawn < board_.pawns; ++pawn) cells[pawn] = pawns[pawn];
  event.cell = pawns[0];
  recorder_->record(event, std::span(cells).first(board_.pawns));
}

Value Witness::stats() const {
  return Value::record()
      .set("expanded", expanded)
      .set("states", states)
      .set("depth", depth)
      .set("ruledOut", std::max(at_least, 1U) - 1)
      .set("statesPerDepth", Value::numbers(per_depth()));
}

}  // namespace gridlight::slide
