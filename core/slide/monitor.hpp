// Watches a search: it keeps the statistics that a result reports, and writes the trace if there is one.
//
// Events: `cost` is the depth. A start, take or found event has the pawns as its payload and the first fox as its
// cell. A reach or improve event is a move from the state last expanded: from the cell `detail` to `cell`. A layer is a
// depth of `bfs`, or a round of `astar` or `idastar` that allows `detail` moves; its payload is the states per depth.
#pragma once

#include "core/slide/board.hpp"
#include "core/slide/stats.hpp"
#include "core/trace/listener.hpp"

namespace gridlight::slide {

enum SlideEvent : int32_t {
  kSharpen = kFirstOwnEvent,  // `astar` has begun to use a bound that follows `detail` monsters besides the fox.
};

class Monitor {
 public:
  Monitor(const Board& board, Stats& statistics, EventListener* listener)
      : stats(statistics), board_(board), listener_(listener) {}

  bool tracing() const { return listener_ != nullptr; }

  void count_states(uint32_t at_depth, int32_t count = 1) {
    stats.states += count;
    stats.depth = std::max(stats.depth, at_depth);
    if (at_depth < Stats::kTalliedDepths) stats.tally[at_depth] += count;
  }
  // No solution has fewer than `moves`.
  void begin_layer(uint32_t moves, int32_t waiting);
  void record(Event event, const Pawns& pawns);
  void record(const Event& event) const { MaybeTracer{listener_}.record(event); }

  // The state last recorded as expanded.
  const Pawns& last_expanded() const { return last_expanded_; }

  Stats& stats;

 private:
  const Board& board_;
  EventListener* listener_;
  Pawns last_expanded_{};
};

}  // namespace gridlight::slide
