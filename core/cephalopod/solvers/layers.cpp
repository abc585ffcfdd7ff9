#include "core/cephalopod/solvers/layers.hpp"

namespace gridlight::cephalopod {

Step Layers::advance() {
  constexpr size_t kStretch = 2048;
  if (played_ < 0) {
    if (!next_.make_room(1)) return Step::OutOfMemory;
    next_.add(count_.start, 1);
    count_.states = count_.boards[0] = 1;
  }
  if (cursor_ == layer_.size()) {
    next_.move_into(layer_);
    cursor_ = 0;
    count_.sampler.begin_layer(++played_, layer_.size());
    if (layer_.empty() || (played_ == moves_ && played_ < count_.depth)) return Step::Done;
  }
  for (const size_t end = std::min(cursor_ + kStretch, layer_.size()); cursor_ < end;) {
    if (!next_.make_room(kMaxMoves)) return Step::OutOfMemory;
    expand(layer_[cursor_++]);
  }
  return Step::More;
}

void Layers::expand(Reached from) {
  const Spot here{from.board, played_};
  const auto frontier_size = [&] { return layer_.size() - cursor_ + next_.size(); };
  const bool shown = count_.sampler.should_record();
  if (shown) count_.sampler.show(kTake, here, from.ways, frontier_size());
  if (played_ == count_.depth) {
    count_.sum += from.ways * hash_of(from.board);
    if (shown) count_.sampler.move(kFinish, here, here, -1, from.ways, frontier_size());
    return;
  }
  ++count_.expanded;
  const bool last = sum_last_layer_ && played_ + 1 == count_.depth;
  for (const Move& move : moves_of(from.board)) {
    int32_t outcome = kFinish;
    if (last || is_full(move.after)) {
      count_.sum += from.ways * hash_of(move.after);
    } else if (next_.add(move.after, from.ways)) {
      outcome = kReach;
      ++count_.states;
      ++count_.boards[played_ + 1];
    } else {
      outcome = kImprove;
      ++count_.hits;
    }
    if (shown) count_.sampler.move(outcome, here, {move.after, played_ + 1}, move.cell, from.ways, frontier_size());
  }
}

constinit const Algorithm kLayers{
    .info = {.name = "layers",
             .help = "Counts the ways to reach each board, one depth at a time",
             .label = "Breadth-first search",
             .order = Order::Queue,
             .options = "hash sumLastLayer",
             .steps = "layers",
             .solution = "sum"},
    .start = [](Count& count, const Query& query) -> std::unique_ptr<Method> {
      return std::make_unique<Layers>(count, query, count.depth);
    },
};

}  // namespace gridlight::cephalopod
