// The fastest algorithm. Boards are expanded by level (see level_of), not by depth, so each canonical board is looked
// up and expanded once, however many depths it occurs at. It carries the ways to reach each of its twins at each of
// them.
#include "core/cephalopod/method.hpp"
#include "core/cephalopod/move_table.hpp"
#include "core/cephalopod/solvers/level.hpp"

namespace gridlight::cephalopod {
namespace {

constexpr size_t kLongestBatch = 256;
constexpr Eight kOneWay{{{1}}};

Eight total_ways(const Eight* ways, Lags lags) {
  Eight total{};
  for (const Eight& each : std::span(ways, span_of(lags))) total += each;
  return total;
}

class Symmetric final : public Method {
 public:
  explicit Symmetric(Count& count)
      : count_(count),
        levels_{Level(count.memory), Level(count.memory), Level(count.memory), Level(count.memory)},
        gatherer_(count.memory) {}

  Step advance() override {
    if (climbed_ == 0 && !send_start()) return Step::OutOfMemory;
    Outbox* const arriving[]{&level(1).sent[0], &level(2).sent[1], &level(3).sent[2]};
    size_t arrivals = 0;
    for (const Outbox* outbox : arriving) arrivals += outbox->arrivals.size();
    empty_levels_ = arrivals == 0 ? empty_levels_ + 1 : 0;
    if (empty_levels_ == kLongestClimb) return Step::Done;
    if (!gatherer_.gather(arriving, arrivals, level().ways)) return Step::OutOfMemory;
    const size_t boards = gatherer_.entries().size();
    count_.states += boards;
    count_.hits += arrivals - boards;
    // The longest list is no longer needed; reusing it keeps it in the cache.
    std::swap(level().sent[0], level(1).sent[0]);
    if (!expand_level()) return Step::OutOfMemory;
    count_.expanded += boards;
    ++climbed_;
    return Step::More;
  }

 private:
  Level& level(int back = 0) { return levels_[(climbed_ - back) & kLongestClimb]; }

  bool send_start() {
    Outbox& outbox = level(1).sent[0];
    return outbox.arrivals.push({canonical(TwinTable::shared().twins(count_.start)).bits, &kOneWay}) &&
           outbox.batches.push({1, 1});
  }

  bool expand_level() {
    for (Outbox& outbox : level().sent) {
      outbox.arrivals.clear();
      outbox.batches.clear();
    }
    std::span<const Entry> rest = gatherer_.entries();
    count_.sampler.begin_layer(climbed_, rest.size());
    const size_t longest = count_.sampler.listening() ? 1 : kLongestBatch;
    while (!rest.empty()) {
      // A batch has one set of lags, and is full boards or others.
      const Lags lags = rest[0].lags;
      const bool full = is_full(rest[0].board);
      const size_t most = std::min(longest, rest.size());
      size_t size = 1;
      while (size < most && rest[size].lags == lags && is_full(rest[size].board) == full) ++size;
      if (!expand(rest.first(size), lags, full, rest.size() - size)) return false;
      rest = rest.subspan(size);
    }
    return true;
  }

  bool expand(std::span<const Entry> batch, Lags lags, bool full, size_t frontier_size) {
    // The lag of this level's games that have one move left. No game here has a smaller one.
    const int last_lag = climbed_ + 1 - count_.depth;
    const Lags ending = full ? lags : last_lag == std::countr_zero(lags) ? Lags{1} << last_lag : 0;
    const Lags going = lags ^ ending;
    if (full) {
      sum_full_boards(batch);
    } else {
      for (Lags rest = lags; rest != 0; rest &= rest - 1) {
        count_.boards[climbed_ - std::countr_zero(rest)] += static_cast<int32_t>(batch.size());
      }
      if (ending != 0) sum_last_moves(batch);
    }

    Outbox* const sent = level().sent;
    size_t before[kLongestClimb];
    for (int climb = 0; climb < kLongestClimb; ++climb) {
      if (!sent[climb].arrivals.make_room(batch.size() * kMaxMoves)) return false;
      before[climb] = sent[climb].arrivals.size();
    }
    if (going != 0) send_moves(batch, std::countr_zero(going) - std::countr_zero(lags));
    for (int climb = 0; climb < kLongestClimb; ++climb) {
      const auto end = static_cast<uint32_t>(sent[climb].arrivals.size());
      if (end > before[climb] && !sent[climb].batches.push({going << climb, end})) return false;
    }
    if (count_.sampler.should_record()) report(batch[0], ending, before, frontier_size);
    return true;
  }

  // No board may be full. The first `ended` Eights of each board's ways go no further. One cell in twelve has several
  // moves, which no branch predictor could foresee, so all but a cell's first are deferred. The first takes two dice at
  // most, and climbs one level.
  [[gnu::noinline]] void send_moves(std::span<const Entry> batch, int ended) {
    const TwinTable& table = TwinTable::shared();
    const MoveTable& moves = MoveTable::shared();
    Outbox* const sent = level().sent;
    Arrival* next = sent[0].arrivals.end();
    Deferred* deferred = deferred_.data();
    for (const Entry& entry : batch) {
      const Board board = entry.board;
      const Eight twins = table.twins(board);
      const Eight* const ways = entry.ways + ended;
      uint32_t rest = empty_cells(board);
#pragma GCC unroll 1
      do {
        const MoveTable::Link move = moves.first_move(board, std::countr_zero(rest));
        *next++ = {canonical(twins + moves.twins_change(move)).bits, ways};
        *deferred = {&entry, move};
        deferred += move.next != 0 ? 1 : 0;
      } while ((rest &= rest - 1) != 0);
    }
    for (const Deferred* cell = deferred_.data(); cell != deferred; ++cell) {
      const Entry& entry = *cell->entry;
      const MoveTable::Link move = moves.next_move(cell->move);
      const Arrival arrival{canonical(table.twins(entry.board) + moves.twins_change(move)).bits, entry.ways + ended};
      if (move.extra_levels() == 0) [[likely]] {
        *next++ = arrival;
      } else {
        sent[move.extra_levels()].arrivals.push_in_room(arrival);
      }
      *deferred = {&entry, move};
      deferred += move.next != 0 ? 1 : 0;
    }
    sent[0].arrivals.truncate(next - sent[0].arrivals.data());
  }

  void sum_full_boards(std::span<const Entry> batch) {
    const TwinTable& table = TwinTable::shared();
    Eight sums{};
    for (const Entry& entry : batch) sums += total_ways(entry.ways, entry.lags) * table.hashes(entry.board);
    count_.sum += sums.total();
  }

  // The last layer is never stored.
  [[gnu::noinline]] void sum_last_moves(std::span<const Entry> batch) {
    const TwinTable& table = TwinTable::shared();
    const MoveTable& moves = MoveTable::shared();
    Eight sums{};
    for (const Entry& entry : batch) {
      const Eight before = table.hashes(entry.board);
      Eight hashes{};
      moves.for_each_move(entry.board, [&](MoveTable::Link move) { hashes += before + moves.hashes_change(move); });
      sums += *entry.ways * hashes;
    }
    count_.sum += sums.total();
  }

  // Reports what expand() has just done with a batch of one.
  [[gnu::cold, gnu::noinline]] void report(const Entry& entry, Lags ending, const size_t* before,
                                           size_t frontier_size) {
    TraceSampler& sampler = count_.sampler;
    const Spot here{entry.board, climbed_};
    const uint32_t ways = total_ways(entry.ways, entry.lags).total();
    const uint32_t ended = ending != 0 ? total_ways(entry.ways, ending).total() : 0;
    sampler.show(kTake, here, ways, frontier_size);
    if (ending != 0) sampler.move(kFinish, here, here, -1, ended, frontier_size);
    for (int climb = 0; climb < kLongestClimb; ++climb) {
      const Buffer<Arrival>& sent = level().sent[climb].arrivals;
      for (size_t i = before[climb]; i < sent.size(); ++i) {
        sampler.move(kSend, here, {Twin{static_cast<uint32_t>(sent[i].target)}.board(), climbed_ + climb + 1}, -1,
                     ways - ended, frontier_size);
      }
    }
  }

  // A move that is not its cell's last.
  struct Deferred {
    const Entry* entry;
    MoveTable::Link move;
  };

  Count& count_;
  int climbed_ = 0;
  int empty_levels_ = 0;
  Level levels_[kLongestClimb + 1];  // A ring: this level, and those whose moves can reach it.
  Gatherer gatherer_;
  std::array<Deferred, kLongestBatch * kMaxMoves> deferred_;
};

}  // namespace

constinit const Algorithm kSymmetric{
    .info = {.name = "symmetric",
             .help = "Expands each board once, for all 8 symmetries and all depths",
             .label = "Symmetry reduction",
             .steps = "levels",
             .solution = "sum"},
    .start = [](Count& count, const Query& /*query*/) -> std::unique_ptr<Method> {
      return std::make_unique<Symmetric>(count);
    },
};

}  // namespace gridlight::cephalopod
