// The tuned count. Boards are taken by level (see level_of), not by depth, so each canonical board is looked up and
// expanded once, however many depths it is met at. It carries the ways to reach each of its twins at each of them.
//
// A game's lag is the levels it has climbed less the moves it has played. A die is made of six 1s at most, which can
// add 3 to the lag, so a set of lags fits a word.
#include "core/cephalopod/move_table.hpp"
#include "core/cephalopod/solvers/board_table.hpp"

namespace gridlight::cephalopod {
namespace {

using Lags = uint32_t;

// How many lags lie from the least to the greatest. A board keeps that many Eights of ways, in a row.
int span_of(Lags lags) { return std::bit_width(lags) - std::countr_zero(lags); }

struct Entry {
  Board board;
  Lags lags;
  uint32_t ways;  // Where its least lag's are.
};

// One move, on its way to the level that it reaches.
struct Arrival {
  uint32_t target;  // A Twin. Once that is looked up, the slot takes the board's place in it.
  Lags lags;
  uint32_t ways;  // In the level that it left.
};

struct Slot {
  uint32_t key;   // A Twin with all its turn bits set, or 0.
  uint32_t data;  // First the board's lags; then where the ways of lag 0 would be.
};

constexpr int kLongestClimb = 3;

struct Level {
  explicit Level(MemoryBudget& memory)
      : ways(memory), sent{Buffer<Arrival>(memory), Buffer<Arrival>(memory), Buffer<Arrival>(memory)} {}

  Buffer<Eight> ways;
  Buffer<Arrival> sent[kLongestClimb];  // By the levels climbed, less one.
};

template <class T>
[[nodiscard]] bool refill(Buffer<T>& buffer, size_t size) {
  buffer.clear();
  return buffer.make_room(size) && buffer.resize(size);
}

class Symmetric final : public Method {
 public:
  explicit Symmetric(Count& count)
      : count_(count),
        levels_{Level(count.memory), Level(count.memory), Level(count.memory), Level(count.memory)},
        slots_(count.memory),
        met_(count.memory),
        unsorted_(count.memory),
        entries_(count.memory) {}

  Step advance() override {
    if (climbed_ == 0 && !send_start()) return Step::OutOfMemory;
    size_t arrivals = 0;
    for (int back = 1; back <= kLongestClimb; ++back) arrivals += arriving(back).size();
    if (arrivals == 0 && ++empty_levels_ == kLongestClimb) return Step::Done;
    if (arrivals > 0) empty_levels_ = 0;
    if (!look_up(arrivals) || !lay_out()) return Step::OutOfMemory;
    for (int back = 1; back <= kLongestClimb; ++back) add_ways(arriving(back), level(back).ways.data());
    sort_entries();
    count_.states += entries_.size();
    count_.hits += arrivals - entries_.size();
    if (!expand_level()) return Step::OutOfMemory;
    ++climbed_;
    return Step::More;
  }

 private:
  static constexpr int kShapes = 8 * 16;

  Level& level(int back = 0) { return levels_[(climbed_ - back) & kLongestClimb]; }
  Buffer<Arrival>& arriving(int back) { return level(back).sent[back - 1]; }

  bool send_start() {
    return level(1).ways.push({{{1}}}) && arriving(1).push({canonical(table_.twins(count_.start)).bits, 1, 0});
  }

  // Gives each board of the level a slot, with all its lags. The only branch is for a collision.
  [[gnu::noinline]] bool look_up(size_t arrivals) {
    const uint32_t size = std::bit_ceil(2 * arrivals + 2);
    if ((size > slots_.size() && !slots_.assign_zeros(size)) || !refill(met_, arrivals + 1)) return false;
    const int shift = std::countl_zero(size) + 1;
    Slot* const slots = slots_.data();
    uint32_t* met = met_.data();
    for (int back = 1; back <= kLongestClimb; ++back) {
      for (Arrival& arrival : arriving(back)) {
        const uint32_t key = arrival.target | 7;
        uint32_t at = key * kGoldenMultiplier >> shift;
        while (uint64_t{slots[at].key} * (slots[at].key ^ key) != 0) [[unlikely]] {
          at = (at + 1) & (size - 1);
        }
        Slot& slot = slots[at];
        *met = at;
        met += slot.key == 0 ? 1 : 0;
        slot = {key, slot.data | arrival.lags};
        arrival.target = at << 3 | (arrival.target & 7);
      }
    }
    met_.truncate(met - met_.data());
    return true;
  }

  // Boards of one shape go round every loop equally often, so in that order the processor predicts each branch.
  static uint32_t shape_of(const Entry& entry) {
    return (span_of(entry.lags) & 7) * 16 + std::popcount(empty_cells(entry.board));
  }

  [[gnu::noinline]] bool lay_out() {
    if (!refill(unsorted_, met_.size()) || !refill(entries_, met_.size())) return false;
    shape_sizes_.fill(0);
    Slot* const slots = slots_.data();
    Entry* entry = unsorted_.data();
    uint32_t total = 0;
    for (const uint32_t at : met_) {
      const Entry made{slots[at].key >> 3, slots[at].data, total};
      slots[at] = {0, total - std::countr_zero(made.lags)};
      total += span_of(made.lags);
      ++shape_sizes_[shape_of(made)];
      *entry++ = made;
    }
    level().ways.clear();
    return level().ways.make_room(total) && level().ways.assign_zeros(total);
  }

  [[gnu::noinline]] void add_ways(const Buffer<Arrival>& arrivals, const Eight* sources) {
    const TwinTable& table = table_;
    const Slot* const slots = slots_.data();
    Eight* const ways = level().ways.data();
    for (const Arrival& arrival : arrivals) {
      const Turn turn = arrival.target & 7;
      const Eight* from = sources + arrival.ways;
      const Eight* const end = from + span_of(arrival.lags);
      Eight* to = ways + (slots[arrival.target >> 3].data + std::countr_zero(arrival.lags));
      do *to++ += table.seen_after(turn, *from);
      while (++from != end);
    }
  }

  // By shape. It also leaves every slot free for the next level.
  [[gnu::noinline]] void sort_entries() {
    uint32_t before = 0;
    for (uint32_t& size : shape_sizes_) before += std::exchange(size, before);
    Entry* const entries = entries_.data();
    for (const Entry& entry : unsorted_) entries[shape_sizes_[shape_of(entry)]++] = entry;
    Slot* const slots = slots_.data();
    for (const uint32_t at : met_) slots[at].data = 0;
  }

  bool expand_level() {
    for (Buffer<Arrival>& sent : level().sent) sent.clear();
    Narrator& narrator = count_.narrator;
    narrator.begin_layer(climbed_, entries_.size());
    const size_t stretch = narrator.listening() ? 1 : 256;
    for (size_t first = 0; first < entries_.size(); first += stretch) {
      const std::span<const Entry> part(&entries_[first], std::min(stretch, entries_.size() - first));
      size_t sent_before[kLongestClimb];
      for (int climb = 0; climb < kLongestClimb; ++climb) {
        if (!level().sent[climb].make_room(part.size() * kMostMoves)) return false;
        sent_before[climb] = level().sent[climb].size();
      }
      expand(part);
      if (narrator.picks()) narrate(first, sent_before);
    }
    count_.expanded += entries_.size();
    return true;
  }

  // The lag of the games of this level that have one move left. No game here has a smaller one.
  Lags last_lag() const {
    const int lag = climbed_ + 1 - count_.depth;
    return lag >= 0 && lag < 32 ? Lags{1} << lag : 0;
  }

  [[gnu::noinline]] void expand(std::span<const Entry> part) {
    const TwinTable& table = table_;
    const MoveTable& moves = moves_;
    Level& here = level();
    const Lags last = last_lag();
    int32_t* const boards = &count_.boards[climbed_];
    Arrival* next = here.sent[0].end();
    for (Entry entry : part) {
      if (is_full(entry.board)) {
        sum_full_board(entry);
        continue;
      }
      for (Lags rest = entry.lags; rest != 0; rest &= rest - 1) ++*(boards - std::countr_zero(rest));
      if ((entry.lags & last) != 0) {
        sum_last_moves(entry);
        if (entry.lags == last) continue;
        entry.ways += std::countr_zero(entry.lags ^ last) - std::countr_zero(last);
        entry.lags ^= last;
      }
      const Eight twins = table.twins(entry.board);
      moves.for_each_move(entry.board, [&](MoveTable::Link move) {
        const Twin target = canonical(twins + moves.twins_change(move));
        if (move.extra_levels == 0) [[likely]] {
          *next++ = {target.bits, entry.lags, entry.ways};
        } else {
          here.sent[move.extra_levels].push_in_room({target.bits, entry.lags << move.extra_levels, entry.ways});
        }
      });
    }
    here.sent[0].truncate(next - here.sent[0].data());
  }

  Eight ways_of(uint32_t first, Lags lags) {
    Eight ways{};
    for (int lag = 0; lag < span_of(lags); ++lag) ways += level().ways[first + lag];
    return ways;
  }

  void sum_full_board(const Entry& entry) {
    count_.sum += (ways_of(entry.ways, entry.lags) * table_.hashes(entry.board)).total();
  }

  // The last layer is never stored.
  void sum_last_moves(const Entry& entry) {
    const Eight before = table_.hashes(entry.board);
    Eight hashes{};
    moves_.for_each_move(entry.board, [&](MoveTable::Link move) { hashes += before + moves_.hashes_change(move); });
    count_.sum += (level().ways[entry.ways] * hashes).total();
  }

  // Reports what expand() has just done with one entry.
  [[gnu::cold, gnu::noinline]] void narrate(size_t index, const size_t* sent_before) {
    const Entry& entry = entries_[index];
    const Spot here{entry.board, climbed_};
    const size_t waiting = entries_.size() - index - 1;
    count_.narrator.show(kTake, here, ways_of(entry.ways, entry.lags).total(), waiting);
    if (const Lags ended = is_full(entry.board) ? entry.lags : entry.lags & last_lag()) {
      count_.narrator.move(kFinish, here, here, -1, ways_of(entry.ways, ended).total(), waiting);
    }
    for (int climb = 0; climb < kLongestClimb; ++climb) {
      const Buffer<Arrival>& sent = level().sent[climb];
      for (size_t i = sent_before[climb]; i < sent.size(); ++i) {
        count_.narrator.move(kSend, here, {Twin{sent[i].target}.board(), climbed_ + climb + 1}, -1,
                             ways_of(sent[i].ways, sent[i].lags).total(), waiting);
      }
    }
  }

  Count& count_;
  const TwinTable& table_ = TwinTable::shared();
  const MoveTable& moves_ = MoveTable::shared();
  int climbed_ = 0;
  int empty_levels_ = 0;
  Level levels_[kLongestClimb + 1];  // A ring: this level, and those whose moves can reach it.
  Buffer<Slot> slots_;
  Buffer<uint32_t> met_;  // The slots in use.
  Buffer<Entry> unsorted_;
  Buffer<Entry> entries_;
  std::array<uint32_t, kShapes> shape_sizes_{};
};

}  // namespace

std::unique_ptr<Method> symmetric(Count& count) { return std::make_unique<Symmetric>(count); }

}  // namespace gridlight::cephalopod
