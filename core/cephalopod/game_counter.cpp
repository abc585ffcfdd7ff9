#include "core/cephalopod/game_counter.hpp"

namespace gridlight::cephalopod {

GameCounter::GameCounter(Count& count)
    : count_(count), layer_(count.memory), next_(count.memory), places_(count.memory), finals_(count.memory) {}

Step GameCounter::advance() {
  constexpr size_t kStretch = 256;
  if (played_ == 0 && !arrive(count_.start, 1, 1)) return Step::OutOfMemory;
  if (taken_ == layer_.size()) {
    if (next_.empty()) return Step::Done;
    layer_.swap(next_);
    next_.clear();
    places_.clear();
    taken_ = 0;
    ++played_;
  }
  for (const size_t end = std::min(taken_ + kStretch, layer_.size()); taken_ < end; ++taken_) {
    const Entry& from = layer_[taken_];
    for (const Move& move : moves_of(from.board)) {
      if (!arrive(move.after, from.turns, from.ways)) return Step::OutOfMemory;
    }
  }
  return Step::More;
}

bool GameCounter::arrive(Board board, uint32_t turns, Wide ways) {
  const Twin twin = canonical(TwinTable::shared().twins(board));
  uint32_t twin_turns = 0;
  for (; turns != 0; turns &= turns - 1) twin_turns |= 1U << combined(undoing(twin.turn()), std::countr_zero(turns));

  const bool ended = played_ == count_.depth || is_full(board);
  BoardTable& table = ended ? finals_ : places_;
  if (!table.make_room(1)) return false;
  BoardTable::Slot& slot = table.find(twin.board());
  if (!slot.taken()) {
    table.fill(slot, twin.board(), ended ? 0 : next_.size());
    if (!ended && !next_.push({twin.board(), 0, 0})) return false;
  }
  if (!ended) {
    next_[slot.value].turns |= twin_turns;
    next_[slot.value].ways += ways;
    return true;
  }
  games_ += ways;
  // Several turns of a symmetric board give one board, and are marked together.
  const Eight twins = TwinTable::shared().twins(twin.board());
  while (const uint32_t uncounted = twin_turns & ~slot.value) {
    const Board counted = Twin{twins[std::countr_zero(uncounted)]}.board();
    for (Turn turn = 0; turn < kTurns; ++turn) slot.value |= uint32_t{Twin{twins[turn]}.board() == counted} << turn;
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
