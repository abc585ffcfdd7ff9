// Watches a search: it keeps the figures that a result reports, and writes the trace if there is one.
//
// Events: `cost` is the depth. A start, take or found event has the pawns as its payload and the first fox as its
// cell. A reach or improve event is a move from the state last taken: from the cell `detail` to `cell`. A layer is a
// depth of `bfs`, or a round of `astar` or `idastar` that allows `detail` moves; its payload is the states per depth.
#pragma once

#include "core/engine/value.hpp"
#include "core/slide/board.hpp"
#include "core/trace/listener.hpp"
#include "core/trace/recorder.hpp"

namespace gridlight::slide {

// `astar` has begun to use a bound that follows `detail` monsters besides the fox.
inline constexpr int32_t kSharpen = kFirstOwnEvent;

class Witness {
 public:
  // Deeper states are counted in the total only.
  static constexpr uint32_t kTalliedDepths = 256;

  Witness(const Board& board, Recorder* recorder) : board_(board), recorder_(recorder) {}

  bool tracing() const { return recorder_ != nullptr; }

  void count_states(uint32_t at_depth, int32_t count = 1) {
    states += count;
    depth = std::max(depth, at_depth);
    if (at_depth < kTalliedDepths) per_depth_[at_depth] += count;
  }
  // No solution has fewer than `moves`.
  void begin_layer(uint32_t moves, int32_t waiting);
  void record(Event event, const Pawns& pawns);
  void record(const Event& event) const { MaybeTracer{recorder_}.record(event); }

  // The state last recorded as taken.
  const Pawns& taken() const { return taken_; }
  Value stats() const;

  int64_t expanded = 0;
  int64_t states = 0;
  uint32_t depth = 0;
  uint32_t at_least = 0;  // No solution has fewer moves.

 private:
  std::span<const int32_t> per_depth() const { return {per_depth_.data(), std::min(depth + 1, kTalliedDepths)}; }

  const Board& board_;
  Recorder* recorder_;
  Pawns taken_{};
  std::array<int32_t, kTalliedDepths> per_depth_{};
};

}  // namespace gridlight::slide
