#include "core/slide/monitor.hpp"

namespace gridlight::slide {

void Monitor::begin_layer(uint32_t moves, int32_t waiting) {
  stats.at_least = moves;
  if (!tracing()) return;
  listener_->record({.type = kLayer, .waiting = waiting, .detail = static_cast<int32_t>(moves)},
                    stats.states_per_depth());
}

void Monitor::record(Event event, const Pawns& pawns) {
  if (event.type == kTake) last_expanded_ = pawns;
  if (!tracing()) return;
  if (event.type == kReach || event.type == kImprove) {
    const CellMove move = board_.move_between(last_expanded_, pawns);
    event.cell = move.to;
    event.detail = move.from;
    return listener_->record(event);
  }
  std::array<int32_t, kMaxPawns> cells{};
  for (int pawn = 0; pawn < board_.pawns; ++pawn) cells[pawn] = pawns[pawn];
  event.cell = pawns[0];
  listener_->record(event, std::span(cells).first(board_.pawns));
}

}  // namespace gridlight::slide
