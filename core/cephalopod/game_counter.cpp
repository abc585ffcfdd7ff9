#include "core/cephalopod/game_counter.hpp"

namespace gridlight::cephalopod {

GameCounter::GameCounter(Count& count)
    : count_(count), layer_(count.memory), next_(count.memory), places_(count.memory), finals_(count.memory) {}

Step GameCounter::advance() {
  constexpr size_t kStretch = 256;
  if (played_ == 0 && !arrive(count_.start, 1, 1)) return Step::OutOfMemory;
  if (cursor_ == layer_.size()) {
    if (next_.empty()) return Step::Done;
    layer_.swap(next_);
    next_.clear();
    places_.clear();
    cursor_ = 0;
    ++played_;
  }
  for (const size_t end = std::min(cursor_ + kStretch, layer_.size()); cursor_ < end; ++cursor_) {
    const Entry& from = layer_[cursor_];
    for (const Move& move : moves_of(from.board)) {
      if (!arrive(move.after, from.transforms, from.ways)) return Step::OutOfMemory;
    }
  }
  return Step::More;
}

bool GameCounter::arrive(Board board, uint32_t transforms, Wide ways) {
  const Twin twin = canonical(TwinTable::shared().twins(board));
  uint32_t twin_transforms = 0;
  for (; transforms != 0; transforms &= transforms - 1)
    twin_transforms |= 1U << combined(inverse_of(twin.transform()), std::countr_zero(transforms));

  const bool ended = played_ == count_.depth || is_full(board);
  BoardTable& table = ended ? finals_ : places_;
  if (!table.make_room(1)) return false;
  BoardTable::Slot& slot = table.find(twin.board());
  if (!slot.is_used()) {
    table.fill(slot, twin.board(), ended ? 0 : next_.size());
    if (!ended && !next_.push({twin.board(), 0, 0})) return false;
  }
  if (!ended) {
    next_[slot.value].transforms |= twin_transforms;
    next_[slot.value].ways += ways;
    return true;
  }
  games_ += ways;
  // Several transforms of a symmetric board give one board, and are marked together.
  const Eight twins = TwinTable::shared().twins(twin.board());
  while (const uint32_t uncounted = twin_transforms & ~slot.value) {
    const Board counted = Twin{twins[std::countr_zero(uncounted)]}.board();
    for (Transform transform = 0; transform < kTransforms; ++transform)
      slot.value |= uint32_t{Twin{twins[transform]}.board() == counted} << transform;
    ++final_boards_;
  }
  return true;
}

std::string GameCounter::games() const {
  std::string digits;
  for (Wide rest = games_; rest != 0; rest /= 10) digits.insert(0, 1, static_cast<char>('0' + rest % 10));
  return digits;
}

}  // namespace gridlight::cephalopod
